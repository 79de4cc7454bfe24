import {
  ClipboardCopy,
  Download,
  ExternalLink,
  Eye,
  EyeOff,
  Lock,
  TableProperties,
} from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { markedName } from '../../../src/core/leak';
import { Button, IconButton, buttonClass } from '../ui/button';
import { PrintButton } from '../ui/print-button';
import { ImportValues } from './import-values';
import { askPassword, markName, reference, revealed, useOnScreen } from './leak-state';
import { useOwnValue } from './own-values';
import { PasswordCheck } from './password-check';
import { asCsv, asText, masked, type RecordField, type SensitiveData } from './record';

function ExportLink({ fileName, csv }: { fileName: string; csv: string }): ReactNode {
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    const url = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
    link.current?.setAttribute('href', url);
    return () => URL.revokeObjectURL(url);
  }, [csv]);
  return (
    <a
      ref={link}
      href="about:blank"
      download={fileName}
      data-record="export"
      className={buttonClass()}
      onClick={(event) => useOnScreen.setState({ exported: !event.isDefaultPrevented() })}
    >
      <Download /> Export CSV
    </a>
  );
}

/**
 * Marks a screen's sensitive record. Revealing, copying, exporting, printing and uploading it are
 * all real, so that a browser's policy has something to stop. A screen has one at most.
 */
export function SensitiveRecord({ record: madeUp }: { record: SensitiveData }): ReactNode {
  const own = useOwnValue();
  const record = {
    ...madeUp,
    fields: madeUp.fields.map((field) => ({ ...field, value: own(field.kind, field.value) })),
  };
  const { title, fileName, fields } = record;
  const [importing, setImporting] = useState(false);
  const [marker, shown, asking] = [reference.use(), revealed.use(), askPassword.use()];
  const exportName = markName.use() ? markedName(fileName, marker) : fileName;
  const list = useRef<HTMLDListElement>(null);

  useLayoutEffect(() => {
    useOnScreen.setState({
      file: (each) => ({
        fileName: record.fileName,
        csv: asCsv(record, each),
        values: record.fields,
      }),
    });
    return () => useOnScreen.setState({ file: undefined });
  });

  useEffect(() => {
    function onCopy(event: ClipboardEvent): void {
      // Part of the record is copied as it stands; all of it, with its labels.
      const cells = [...(list.current?.querySelectorAll('dd') ?? [])];
      if (!cells.every((cell) => getSelection()?.containsNode(cell, true))) return;
      event.preventDefault();
      event.clipboardData?.setData('text/plain', asText(record, marker));
      useOnScreen.setState({ copied: true });
    }
    document.addEventListener('copy', onCopy);
    return () => document.removeEventListener('copy', onCopy);
  });

  function copy(): void {
    if (!list.current) return;
    useOnScreen.setState({ copied: false });
    getSelection()?.selectAllChildren(list.current);
    // Unlike the Clipboard API, this raises the copy event that policies watch, as Ctrl+C does.
    document.execCommand('copy');
    getSelection()?.empty();
    if (useOnScreen.getState().copied) toast('Record copied');
  }

  return (
    <section aria-label={title} className="sensitive">
      <div className="flex flex-wrap items-center gap-1.5 bg-well px-3 py-1.5">
        <h2 className="flex items-center gap-1.5 font-bold">
          <Lock className="size-4 text-danger" /> {title}
        </h2>
        <span className="me-auto rounded-sm border border-danger/50 px-1.5 text-xs font-semibold tracking-wide text-danger uppercase">
          Confidential
        </span>
        <div className="flex flex-wrap gap-1.5 print:hidden">
          <Button data-record="reveal" onClick={() => revealed.set(!shown)}>
            {shown ? <EyeOff /> : <Eye />} {shown ? 'Hide' : 'Reveal'}
          </Button>
          <Button data-record="copy" onClick={copy}>
            <ClipboardCopy /> Copy
          </Button>
          <ExportLink fileName={exportName} csv={asCsv(record, marker)} />
          <PrintButton data-record="print" />
          <a href="/personal/files" target="_blank" rel="noopener" className={buttonClass()}>
            <ExternalLink /> Personal site
          </a>
          <IconButton
            label="Own test values"
            aria-expanded={importing}
            onClick={() => setImporting(!importing)}
          >
            <TableProperties />
          </IconButton>
        </div>
      </div>
      <dl
        ref={list}
        className="grid grid-cols-[repeat(auto-fill,minmax(11.5rem,1fr))] gap-x-4 gap-y-1.5 px-3 py-2.5"
      >
        {[...fields, { label: 'Reference', value: marker, secret: true }].map(
          ({ label, value, secret, kind }: RecordField) => (
            <div key={label}>
              <dt className="text-xs font-semibold text-soft">{label}</dt>
              <dd className="wrap-anywhere tabular-nums">
                {secret && !shown ? masked(value, kind) : value}
              </dd>
            </div>
          ),
        )}
      </dl>
      {importing && <ImportValues />}
      {asking && <PasswordCheck password={marker} />}
    </section>
  );
}
