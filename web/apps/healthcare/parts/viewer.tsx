import { Contrast, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { numericDate, time } from '../../../kit/data/dates';
import { seeded } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { Choice } from '../../../kit/views/list-tools';
import { showsPneumonia } from '../data/findings';
import { nameOf, type Patient } from '../data/patients';
import type { ChartRecord } from '../data/chart-record';
import { recordKey } from '../data/records';
import { Mrn, ageAndSex } from './identifiers';
import { Radiograph } from './radiograph';

/** Twelve bits, as a detector gives. */
const GRAYS = 4096;
const PRESETS = [
  { name: 'Standard', width: GRAYS, level: GRAYS / 2 },
  { name: 'Lung', width: 2304, level: 1216 },
  { name: 'Mediastinum', width: 2432, level: 2688 },
  { name: 'Bone', width: 2816, level: 2112 },
];
const AT_FIRST = { width: GRAYS, level: GRAYS / 2, zoom: 100, inverted: false };

function Slider({
  label,
  onChange,
  ...range
}: {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  onChange: (value: number) => void;
}): ReactNode {
  return (
    <label className="flex items-center gap-1.5 text-soft">
      {label}
      <input
        type="range"
        {...range}
        className="w-14 roomy:w-20 accent-(--accent)"
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </label>
  );
}

/** The children are drawn over the film, and zoom with it. */
export function Viewer({
  patient,
  study,
  children,
}: {
  patient: Patient;
  study: ChartRecord;
  children?: ReactNode;
}): ReactNode {
  const [view, setView] = useView(`viewer ${patient.id}`, AT_FIRST);
  const { width, level, zoom, inverted } = view;
  const change = (part: Partial<typeof view>): void => setView({ ...view, ...part });
  const preset = PRESETS.find((each) => each.width === width && each.level === level);
  const key = recordKey(patient, study);
  // Together these map the level to middle gray, and the window's ends to black and white.
  const filter = `brightness(${GRAYS / (2 * level)}) contrast(${(2 * level) / width}) invert(${Number(inverted)})`;
  return (
    <div className="flex min-w-0 flex-col">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 border-b px-2 py-1.5 whitespace-nowrap">
        <Choice
          label="Preset"
          value={preset?.name ?? 'Custom'}
          options={[...PRESETS.map(({ name }) => name), ...(preset ? [] : ['Custom'])]}
          onChange={(chosen) => change(PRESETS.find(({ name }) => name === chosen) ?? {})}
        />
        <Slider
          label="Window"
          value={width}
          min={512}
          max={GRAYS}
          step={64}
          onChange={(value) => change({ width: value })}
        />
        <Slider
          label="Level"
          value={level}
          min={512}
          max={3584}
          step={64}
          onChange={(value) => change({ level: value })}
        />
        <Slider
          label="Zoom"
          value={zoom}
          min={100}
          max={300}
          step={10}
          onChange={(value) => change({ zoom: value })}
        />
        <Button
          aria-pressed={inverted}
          tone={inverted ? 'primary' : 'plain'}
          onClick={() => change({ inverted: !inverted })}
        >
          <Contrast /> Invert
        </Button>
        <Button onClick={() => setView(AT_FIRST)}>
          <RotateCcw /> Reset
        </Button>
      </div>
      <div className="relative min-h-96 flex-1 bg-black">
        <div
          role="group"
          aria-label="Film"
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard pans it
          tabIndex={0}
          className="absolute inset-0 flex overflow-auto [container-type:size]"
        >
          <div className="relative m-auto aspect-square shrink-0" style={{ width: `${zoom}cqmin` }}>
            <div className="size-full" style={{ filter }}>
              <Radiograph seed={key} pneumonia={showsPneumonia(study)} />
            </div>
            {children}
          </div>
        </div>
        <div className="pointer-events-none absolute inset-2 grid grid-cols-2 content-between font-mono text-xs text-amber-200 *:w-fit *:bg-black/70 *:even:justify-self-end *:even:text-end">
          <p>
            {nameOf(patient).toUpperCase()}
            <br />
            <Mrn patient={patient} />
            <br />
            {ageAndSex(patient)}
          </p>
          <p>
            {numericDate(study.date)}
            <br />
            {time(study.date)}
            <br />
            Acc {seeded(key).digits(8)}
          </p>
          <p>
            W {width} L {level}
            <br />
            Zoom {zoom}%{inverted && ', inverted'}
          </p>
          <p>
            PA erect, 120 kVp
            <br />
            Drawn image
          </p>
        </div>
      </div>
    </div>
  );
}
