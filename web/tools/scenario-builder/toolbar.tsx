import { Check, Download, FolderOpen, Presentation, Redo2, Save, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { CONTROLLER_PATH } from '../../../src/core/control';
import { UserError } from '../../../src/core/errors';
import { count } from '../../../src/core/text';
import { reasonOf } from '../../kit/api';
import { launchShow } from '../../kit/shows/launch';
import { savedScenarios } from '../../kit/shows/saved';
import { take } from '../../kit/shows/take';
import { Button, IconButton } from '../../kit/ui/button';
import { FileButton } from '../../kit/ui/file-button';
import { useShortcut } from '../../kit/ui/shortcut';
import { draft, readingOf, redo, undo, useDesk } from './draft';
import { exportDraft, openFile, saveDraft, titleOf } from './files';
import { Library } from './library';
import { startRecording } from './recording';
import { forgetTrial } from './trying';

interface Props {
  /** Tells why something could not be done, or with nothing clears that. */
  onTrouble: (trouble?: string) => void;
  showFault: () => void;
  children: ReactNode;
}

export function Toolbar({ onTrouble, showFault, children }: Props): ReactNode {
  const navigate = useNavigate();
  const now = draft.use();
  const { past, future } = useDesk();
  const [browsing, setBrowsing] = useState(false);
  const isSaved = savedScenarios.use().some(({ id, text }) => id === now.id && text === now.text);

  function attempt(work: () => Promise<void> | void): void {
    onTrouble();
    (async () => work())().catch((error: unknown) => onTrouble(reasonOf(error)));
  }
  async function present(): Promise<void> {
    const { faults } = readingOf(now.text);
    if (faults.length > 0) {
      showFault();
      throw new UserError(`It cannot be presented with ${count(faults.length, 'fault')} in it.`);
    }
    forgetTrial();
    await launchShow({ text: now.text, name: titleOf(now).slice(0, 200) });
    await navigate(CONTROLLER_PATH);
  }
  useShortcut('Z', undo);
  useShortcut('Z', redo, true);
  useShortcut('Y', redo);
  useShortcut('S', () => attempt(saveDraft));

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-1.5 gap-y-2">
        {children}
        <IconButton label="Undo" className="ms-auto" disabled={past.length === 0} onClick={undo}>
          <Undo2 />
        </IconButton>
        <IconButton label="Redo" disabled={future.length === 0} onClick={redo}>
          <Redo2 />
        </IconButton>
        <Button onClick={() => setBrowsing(true)}>
          <FolderOpen /> Open…
        </Button>
        <FileButton
          label="Import"
          accept=".yaml,.yml,.json"
          onFile={(file) => attempt(() => openFile(file))}
        />
        <Button onClick={exportDraft}>
          <Download /> Export
        </Button>
        <Button onClick={() => attempt(saveDraft)}>
          {isSaved ? <Check className="text-safe" /> : <Save />} {isSaved ? 'Saved' : 'Save'}
        </Button>
        <Button disabled={take.use() !== null} onClick={() => attempt(startRecording)}>
          <span className="size-2.5 rounded-full bg-danger" /> Record
        </Button>
        <Button tone="primary" onClick={() => attempt(present)}>
          <Presentation /> Present
        </Button>
      </div>
      {browsing && <Library attempt={attempt} onClose={() => setBrowsing(false)} />}
    </>
  );
}
