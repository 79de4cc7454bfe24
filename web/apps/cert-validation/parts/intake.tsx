import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { explain } from '../../../../src/core/errors';
import { SIZE_LIMIT, checkSize, withoutPrivateKeys } from '../../../../src/formats/certificate';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { FileButton } from '../../../kit/ui/file-button';
import { checkAgain, checkInput, type Check } from '../data/checks';
import { SAMPLES } from '../data/samples';

export function Intake({
  shown,
  onChecked,
}: {
  shown?: Check;
  onChecked: (check: Check) => void;
}): ReactNode {
  const [host, setHost] = useView('host', '');
  const [refusal, setRefusal] = useView('refusal', '');
  // A paste may hold a key in a form that is not recognised, so it is never stored.
  const [pasted, setPasted] = useState('');
  const [isOver, setOver] = useState(false);

  function settle(checking: Promise<Check>): void {
    checking.then(
      (check) => {
        setRefusal('');
        setPasted('');
        onChecked(check);
      },
      (error: unknown) => setRefusal(explain(error)),
    );
  }
  async function checkFile(file: File): Promise<Check> {
    checkSize(file.name, file.size);
    return checkInput(file.name, new Uint8Array(await file.arrayBuffer()), host);
  }

  return (
    <form
      aria-label="Certificate to check"
      className="panel grid grid-cols-1 gap-2.5 p-3.5 print:hidden"
      onSubmit={(event) => {
        event.preventDefault();
        settle(
          shown && !pasted.trim()
            ? checkAgain(shown, host)
            : checkInput('Pasted text', pasted, host),
        );
      }}
    >
      <textarea
        aria-label="Certificate text"
        rows={3}
        spellCheck={false}
        autoComplete="off"
        className={clsx(
          'control value border-dashed bg-well text-xs',
          isOver && 'outline-2 outline-accent',
        )}
        placeholder={`-----BEGIN CERTIFICATE-----\nPaste a certificate or a chain here, or drop a file: PEM, DER or PKCS#7, up to ${SIZE_LIMIT.text}.`}
        value={pasted}
        onChange={({ target }) => setPasted(withoutPrivateKeys(target.value))}
        onDragOver={(event) => {
          if (!event.dataTransfer.types.includes('Files')) return;
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          setOver(false);
          const [file, another] = event.dataTransfer.files;
          if (!file) return;
          event.preventDefault();
          if (another)
            setRefusal(
              'Drop one file at a time. To join several PEM files, paste them one after another.',
            );
          else settle(checkFile(file));
        }}
      />
      <div className="flex flex-wrap items-center gap-2">
        <FileButton label="Choose a file" onFile={(file) => settle(checkFile(file))} />
        <input
          aria-label="Host name"
          placeholder="Host name (optional)"
          maxLength={300}
          spellCheck={false}
          autoComplete="off"
          className="control value flex-1 basis-48 text-xs"
          value={host}
          onChange={({ target }) => setHost(target.value)}
        />
        <Button type="submit" tone="primary">
          Check
        </Button>
        <span className="ms-2 text-soft">Samples:</span>
        {SAMPLES.map(({ label, name, text }) => (
          <Button key={name} onClick={() => settle(checkInput(name, text, host))}>
            {label}
          </Button>
        ))}
      </div>
      {refusal && (
        <p role="alert" className="font-semibold wrap-anywhere text-danger">
          {refusal}
        </p>
      )}
    </form>
  );
}
