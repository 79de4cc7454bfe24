import { useMemo, useState, type ReactNode } from 'react';
import type { Assessment } from '../../../src/core/assessment';
import {
  POLICIES,
  POLICY_NAMES,
  type Browser,
  type Settings,
} from '../../../src/formats/policy/catalog';
import { PRESETS, type PresetName } from '../../../src/formats/policy/presets';
import { planFor } from '../../../src/formats/policy/remedies';
import { readEntries } from '../../../src/formats/policy/review';
import { FileGate } from '../../kit/files/file-gate';
import { useReader } from '../../kit/files/use-reader';
import { Tabs } from '../../kit/views/record';
import { ExposedChecks } from './exposed-checks';
import { OutputPanel } from './output-panel';
import { PolicyList, type Typed } from './policy-list';
import type { AssessmentWorker } from './worker';

const SOURCES = ['From a preset', 'From an assessment'] as const;
const LISTS = POLICY_NAMES.filter((name) => !POLICIES[name].options);
const makeWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

function PresetCards({
  chosen,
  onChoose,
}: {
  chosen: PresetName;
  onChoose: (name: PresetName) => void;
}): ReactNode {
  return (
    <div role="group" aria-label="Presets" className="figures">
      {(Object.keys(PRESETS) as PresetName[]).map((name) => (
        <button
          key={name}
          type="button"
          aria-label={name}
          aria-pressed={name === chosen}
          onClick={() => onChoose(name)}
          className="grid content-start py-2.5! text-start hover:bg-well! aria-pressed:border-accent! aria-pressed:ring-1 aria-pressed:ring-accent"
        >
          <strong className="font-semibold">{name}</strong>
          <span className="text-xs text-soft">{PRESETS[name].about}</span>
        </button>
      ))}
    </div>
  );
}

export default function ConfigGenerator(): ReactNode {
  const [source, setSource] = useState<(typeof SOURCES)[number]>('From a preset');
  const [preset, setPreset] = useState<PresetName>('Baseline');
  const [browser, setBrowser] = useState<Browser>('Chrome');
  // Each starting point keeps its own changes. The typed lists go with all of them.
  const [changes, setChanges] = useState<Record<string, Settings>>({});
  const [typed, setTyped] = useState<Typed>({});
  const reading = useReader<AssessmentWorker, Assessment>(makeWorker);
  const lists = useMemo(
    () => LISTS.map((name) => ({ name, ...readEntries(name, typed[name] ?? '') })),
    [typed],
  );

  const fromPreset = source === 'From a preset';
  const plan = reading.opened && planFor(reading.opened.content);
  const start = fromPreset ? preset : `assessment ${reading.opened?.serial}`;
  const settings: Settings = {
    ...(fromPreset ? PRESETS[preset].settings : plan?.settings),
    ...changes[start],
    ...Object.fromEntries(lists.map(({ name, entries }) => [name, entries])),
  };

  return (
    <>
      <Tabs label="Starting point" options={SOURCES} value={source} onChange={setSource} />
      {fromPreset ? (
        <PresetCards chosen={preset} onChoose={setPreset} />
      ) : (
        <FileGate
          reading={reading}
          what="an assessment"
          help="Save one with demoportal assess --json, or from the assessment page."
          sample={[
            'assessment.json',
            () => import('../../../fixtures/samples/assessment.json?raw'),
          ]}
        >
          {({ content }) =>
            plan && <ExposedChecks assessment={content} plan={plan} browser={browser} />
          }
        </FileGate>
      )}
      {(fromPreset || plan) && (
        <div className="grid grid-cols-1 items-start gap-4 @4xl:grid-cols-2">
          <PolicyList
            browser={browser}
            settings={settings}
            typed={typed}
            problems={Object.fromEntries(lists.map(({ name, problems }) => [name, problems]))}
            onChoose={(name, value) =>
              setChanges({ ...changes, [start]: { ...changes[start], [name]: value } })
            }
            onType={(name, text) => setTyped({ ...typed, [name]: text })}
            onReset={
              changes[start] && (() => setChanges(({ [start]: _dropped, ...others }) => others))
            }
          />
          <OutputPanel settings={settings} browser={browser} onBrowser={setBrowser} />
        </div>
      )}
    </>
  );
}
