import { Check, Download, FolderOpen, Presentation, Redo2, Save, Undo2, X } from 'lucide-react';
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
import { Fault } from '../../kit/views/fault';
import { draft, readingOf, redo, undo, useDesk } from './draft';
import { exportDraft, openFile, saveDraft, titleOf } from './files';
import { Library } from './library';
import { startRecording } from './recording';
import { forgetTrial } from './trying';

/** For a key that would otherwise change the draft unseen, behind a dialog. */
const unlessCovered = (act: () => void) => (): void => {
  if (!document.querySelector('[role=dialog]')) act();
};

export function Toolbar({
  showFault,
  children,
}: {
  showFault: () => void;
  children: ReactNode;
}): ReactNode {
  const navigate = useNavigate();
  const now = draft.use();
  const { past, future } = useDesk();
  const [browsing, setBrowsing] = useState(false);
  // It goes with the next change of the draft.
  const [trouble, setTrouble] = useState<{ about: string; message: string }>();
  const isSaved = savedScenarios.use().some(({ id, text }) => id === now.id && text === now.text);

  function attempt(work: () => Promise<void> | void): void {
    setTrouble(undefined);
    (async () => work())().catch((error: unknown) =>
      setTrouble({ about: now.text, message: reasonOf(error) }),
    );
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
  useShortcut('Z', unlessCovered(undo));
  useShortcut('Z', unlessCovered(redo), true);
  useShortcut('Y', unlessCovered(redo));
  useShortcut('S', () => attempt(saveDraft));

  return (
    <>
      <div className="top-13 z-10 -mx-1 -my-2 flex flex-wrap items-center gap-x-1.5 gap-y-2 bg-page px-1 py-2 @2xl:sticky">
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
        {trouble?.about === now.text && (
          <div className="flex basis-full items-start gap-1 whitespace-pre-line *:first:flex-1">
            <Fault>{trouble.message}</Fault>
            <IconButton label="Dismiss" onClick={() => setTrouble(undefined)}>
              <X />
            </IconButton>
          </div>
        )}
      </div>
      {browsing && <Library attempt={attempt} onClose={() => setBrowsing(false)} />}
    </>
  );
}
