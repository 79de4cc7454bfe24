import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { day } from '../../../kit/data/dates';
import { whole } from '../../../kit/data/numbers';
import { saveFile } from '../../../kit/save-file';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { Form } from '../../../kit/views/form';
import { Sheet } from '../../../kit/views/sheet';
import { LABELS, fileNameOf, files, textOf, type Label, type LibraryFile } from '../data/documents';

export const LABEL_TONES = {
  Public: 'safe',
  Internal: 'plain',
  Confidential: 'caution',
  Restricted: 'danger',
} as const;
export const LABEL_RULES: Record<Label, string> = {
  Public: 'Anyone may have a copy.',
  Internal: 'For staff and contractors.',
  Confidential: 'Keep it on managed devices.',
  Restricted: 'Read it here. No downloads.',
};

export function FilePreview({
  file,
  onClose,
}: {
  file: LibraryFile;
  onClose: () => void;
}): ReactNode {
  function relabel({ label, reason }: { label: Label; reason: string }): string | void {
    if (LABELS.indexOf(label) < LABELS.indexOf(file.label) && !reason)
      return `Give a reason for lowering the label from ${file.label}.`;
    files.update(file.id, { label, reason, modified: day() });
  }
  return (
    <Sheet title={fileNameOf(file)} place="side" onClose={onClose}>
      <div className="flex flex-wrap items-center gap-2">
        <Badge tone={LABEL_TONES[file.label]}>{file.label}</Badge>
        <p className="me-auto text-soft">{LABEL_RULES[file.label]}</p>
        <Button
          disabled={file.label === 'Restricted'}
          onClick={() => saveFile(fileNameOf(file), textOf(file), 'text/plain')}
        >
          <Download /> Download
        </Button>
      </div>
      {file.reason && (
        <p className="wrap-anywhere text-soft">Reason for this label: {file.reason}</p>
      )}
      <Form
        title={`Label of ${file.name}`}
        submit="Apply label"
        initial={{ label: file.label, reason: '' }}
        onSubmit={relabel}
        fields={[
          { name: 'label', label: 'Sensitivity label', options: LABELS },
          { name: 'reason', label: 'Reason', optional: true },
        ]}
      />
      <div className="border p-6 shadow-md">
        <h3 className="serif mb-3 text-2xl font-semibold">{file.name}</h3>
        {typeof file.content === 'string' ? (
          <p className="serif text-base whitespace-pre-line">{file.content}</p>
        ) : (
          <table className="w-full tabular-nums">
            <tbody>
              {file.content.map((cells, row) => (
                <tr key={row} className="first:bg-well first:font-bold">
                  {cells.map((cell, index) => (
                    <td key={index} className="border px-2 py-1">
                      {typeof cell === 'number' ? whole(cell) : cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </Sheet>
  );
}
