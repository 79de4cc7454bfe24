import clsx from 'clsx';
import { FileUp, Info, LoaderCircle } from 'lucide-react';
import { Fragment, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { FileButton } from '../ui/file-button';
import { Meter } from '../ui/meter';
import { Fault } from '../views/fault';
import type { Opened, Reading } from './use-reader';

interface Props<Api, Content> {
  reading: Reading<Api, Content>;
  /** Such as `a HAR file`. */
  what: string;
  /** Where such a file comes from. */
  help: string;
  sample: [name: string, load: () => Promise<{ default: string }>];
  /** Beside the open file's name. */
  tools?: (opened: Opened<Api, Content>) => ReactNode;
  children: (opened: Opened<Api, Content>) => ReactNode;
}

/** A drop or a paste anywhere on the page, but for a paste into a field. Gives whether a file is being dragged. */
function useDropAndPaste(open: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const take = useEffectEvent(open);
  useEffect(() => {
    const leaving = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) take(file);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, onDrag, leaving);
    window.addEventListener(
      'paste',
      ({ clipboardData, target }) => {
        if (target instanceof Element && target.closest('input:not([type=file]), textarea')) return;
        const [file, text] = [clipboardData?.files[0], clipboardData?.getData('text/plain')];
        if (file ?? text) take(file ?? new File([text ?? ''], 'The pasted text'));
      },
      leaving,
    );
    return () => leaving.abort();
  }, []);
  return dragging;
}

export function Notes({ of }: { of: readonly string[] }): ReactNode {
  return of.map((note) => (
    <p
      key={note}
      role="note"
      className="flex gap-2 rounded-lg border border-caution/30 bg-caution/8 px-3 py-2"
    >
      <Info className="mt-0.5 size-4 shrink-0 text-caution" /> {note}
    </p>
  ));
}

/** How every tool takes its file: a drop, a picker, a paste or the sample. */
export function FileGate<Api, Content>({
  reading,
  what,
  help,
  sample: [sampleName, loadSample],
  tools,
  children,
}: Props<Api, Content>): ReactNode {
  const { opened, progress, fault, open, cancel } = reading;
  const dragging = useDropAndPaste(open);
  const picker = <FileButton label={opened ? 'Open another' : 'Choose a file'} onFile={open} />;
  return (
    <>
      {opened ? (
        <div
          className={clsx(
            'flex flex-wrap items-center gap-2 rounded-lg',
            dragging && 'outline-2 outline-offset-4 outline-accent outline-dashed',
          )}
        >
          <h2 className="me-auto min-w-0 text-base font-semibold wrap-anywhere">{opened.name}</h2>
          {tools?.(opened)}
          {picker}
        </div>
      ) : (
        <div
          className={clsx(
            'grid justify-items-center gap-3 rounded-xl border-2 border-dashed px-4 py-14 text-center',
            dragging ? 'border-accent bg-accent/5' : 'bg-card',
          )}
        >
          <FileUp className="size-8 text-accent" />
          <p className="text-base font-semibold">Drop {what} here, or paste it</p>
          <div className="flex flex-wrap justify-center gap-2">
            {picker}
            <Button
              tone="primary"
              onClick={() =>
                void loadSample().then(({ default: text }) => open(new File([text], sampleName)))
              }
            >
              Try a sample
            </Button>
          </div>
          <p className="max-w-xl text-soft">{help} It is read in this browser, and sent nowhere.</p>
        </div>
      )}
      {progress && (
        <div
          role="status"
          className="panel grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-3 p-3"
        >
          <LoaderCircle className="size-5 animate-spin text-accent" />
          <div className="grid gap-1.5">
            <p className="truncate">
              {progress.share < 1 ? 'Reading' : 'Parsing'} {progress.name}…
            </p>
            {/* Parsing is one call that reports nothing, and takes about as long as reading. */}
            <Meter label="Progress" value={Math.round(50 * progress.share)} total={100} />
          </div>
          <Button onClick={cancel}>Cancel</Button>
        </div>
      )}
      <Fault>{fault}</Fault>
      {opened && <Fragment key={opened.serial}>{children(opened)}</Fragment>}
    </>
  );
}
