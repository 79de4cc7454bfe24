import { FileBox } from 'lucide-react';
import type { ReactNode } from 'react';
import { day } from '../../../kit/data/dates';
import { money } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { FileButton } from '../../../kit/ui/file-button';
import type { Field } from '../../../kit/views/fields';
import { Form } from '../../../kit/views/form';
import { Facts } from '../../../kit/views/record';
import {
  FILE_TYPES,
  GRADES,
  LARGEST_MB,
  SIZES,
  estimateOf,
  fileSize,
  quotes,
  refusalOf,
  type Attachment,
  type Job,
} from '../data/quotes';
import { MATERIALS } from '../data/specs';

const LARGEST_LOT = 10_000;
const FIELDS: Field<Job>[] = [
  { name: 'part', label: 'Part name' },
  { name: 'material', label: 'Material', options: MATERIALS.map(([name]) => name) },
  { name: 'quantity', label: 'Quantity', type: 'number', min: 1, max: LARGEST_LOT, whole: true },
  { name: 'size', label: 'Part size', options: Object.keys(SIZES) },
  { name: 'grade', label: 'Tolerance', options: Object.keys(GRADES) },
  { name: 'rush', label: 'Expedite, at a premium, in about half the time', type: 'checkbox' },
];
const BLANK: Job = {
  part: '',
  material: 'Aluminum 6061-T6',
  size: 'Small, fits a hand',
  grade: 'Standard',
  quantity: 25,
  rush: false,
};

function Estimate({ job }: { job: Job }): ReactNode {
  if (job.quantity < 1 || job.quantity > LARGEST_LOT) return null;
  const { each, total, weeks } = estimateOf(job);
  return (
    <Facts
      className="bg-well p-4 [&_dd]:text-2xl [&_dd]:font-bold"
      of={{
        'Each part': money(each),
        'Estimated total': money(total),
        'Ships in': `${weeks} weeks`,
      }}
    />
  );
}

export function QuoteRequest(): ReactNode {
  const [{ file, refusal, sentAs }, setUpload] = useView<{
    file?: Attachment;
    refusal?: string;
    sentAs?: string;
  }>('upload', {});
  const sent = quotes.use().find(({ id }) => id === sentAs);
  function attach({ name, size }: File): void {
    const fault = refusalOf({ name, size });
    setUpload(fault ? { file, refusal: fault } : { file: { name, size } });
  }
  return (
    <section
      aria-label="Request a quote"
      className="grid grid-cols-1 border bg-card lg:grid-cols-[2fr_3fr] print:hidden"
    >
      <div
        className="m-5 grid grid-cols-1 content-center justify-items-center gap-3 border-2 border-dashed p-5 text-center wrap-anywhere lg:me-0"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          const [dropped] = event.dataTransfer.files;
          if (dropped) attach(dropped);
        }}
      >
        <FileBox className="size-12 text-accent" strokeWidth={1.25} />
        <h2 className="display text-xl">Drop a model or drawing</h2>
        <FileButton label="Attach drawing" accept={FILE_TYPES.join(',')} onFile={attach} />
        <p className="text-sm text-soft">
          STEP, IGES, DXF or PDF, up to {LARGEST_MB} MB.
          <br />
          Only the file’s name and size are kept.
        </p>
        {refusal && (
          <p role="alert" className="font-semibold text-danger">
            {refusal}
          </p>
        )}
        <p role="status" className="font-semibold text-safe">
          {file && `Attached: ${file.name}, ${fileSize(file.size)}`}
          {sent && `Quote ${sent.id} is in, with an estimate of ${money(estimateOf(sent).total)}.`}
        </p>
      </div>
      <div className="p-5">
        <Form
          title="Quote details"
          submit="Send request"
          fields={FIELDS}
          initial={BLANK}
          onSubmit={(job) =>
            file
              ? setUpload({
                  sentAs: quotes.add({ ...job, file, sent: day(), status: 'Estimated' }).id,
                })
              : 'Attach a model or drawing first.'
          }
        >
          {(job) => <Estimate job={job} />}
        </Form>
      </div>
    </section>
  );
}
