import clsx from 'clsx';
import type { ReactNode } from 'react';
import { percent } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { Meter } from '../../../kit/ui/meter';
import { SwitchRow } from '../../../kit/views/switch-row';
import { audit } from '../data/audit';
import { decisions, findingsOn, hasFilm, type Decision, type Finding } from '../data/findings';
import { filedRecords, recordKey } from '../data/records';
import { Activity, Missing } from '../parts/activity';
import { usePatient } from '../parts/paths';
import { Viewer } from '../parts/viewer';

const VERBS: [string, Decision][] = [
  ['Accept', 'Accepted'],
  ['Reject', 'Rejected'],
];

function Region({
  finding: { name, confidence, box },
  accepted,
}: {
  finding: Finding;
  accepted: boolean;
}): ReactNode {
  const [left, top, width, height] = box.map((units) => `${units / 5}%`);
  return (
    <div
      data-region={name}
      style={{ left, top, width, height }}
      className={clsx(
        'absolute border-2',
        accepted ? 'border-emerald-300' : 'border-dashed border-amber-300',
      )}
    >
      <span
        className={clsx(
          'absolute -start-0.5 bottom-full px-1 text-xs font-bold whitespace-nowrap text-black',
          accepted ? 'bg-emerald-300' : 'bg-amber-300',
        )}
      >
        {name} {percent(confidence)}
      </span>
    </div>
  );
}

export default function AiImagingResults(): ReactNode {
  const patient = usePatient();
  const decided = decisions.use();
  const [overlay, setOverlay] = useView('overlay', true);
  const study = filedRecords(patient).find(hasFilm);
  if (!study) return <Missing what="Study" />;

  const findings = findingsOn(study);
  const keyOf = ({ name }: Finding): string => `${recordKey(patient, study)}/${name}`;
  const decisionOn = (finding: Finding): Decision | undefined => decided[keyOf(finding)];
  function decide(finding: Finding, decision: Decision): void {
    decisions.set({ ...decided, [keyOf(finding)]: decision });
    audit(patient, `${decision} an AI finding`, finding.name);
  }
  return (
    <Activity
      title="AI Image Analysis"
      tools={<Badge tone="caution">Made-up findings on a drawn image. No model ran.</Badge>}
      className="reading-room grid grid-cols-1 bg-card text-ink lg:grid-cols-[minmax(0,1fr)_21rem]"
    >
      <Viewer patient={patient} study={study}>
        {overlay &&
          findings
            .filter((finding) => decisionOn(finding) !== 'Rejected')
            .map((finding) => (
              <Region
                key={finding.name}
                finding={finding}
                accepted={decisionOn(finding) === 'Accepted'}
              />
            ))}
      </Viewer>
      <div className="grid grid-cols-1 content-start gap-2 border-s px-3 pb-3">
        <SwitchRow
          label="Show regions"
          hint={study.title}
          checked={overlay}
          onChange={setOverlay}
        />
        <ul aria-label="Findings" className="grid gap-2">
          {findings.map((finding) => (
            <li key={finding.name} className="grid gap-1.5 rounded-sm border bg-well p-2.5">
              <p className="flex justify-between text-base font-semibold">
                {finding.name} <span>{percent(finding.confidence)}</span>
              </p>
              <Meter label={`Confidence in ${finding.name}`} value={finding.confidence} total={1} />
              <p className="text-soft">
                {finding.place}. {finding.note}
              </p>
              <div className="flex items-center gap-1.5">
                <span className="me-auto font-semibold">{decisionOn(finding) ?? 'Undecided'}</span>
                {VERBS.map(([verb, decision]) => (
                  <Button
                    key={verb}
                    aria-label={`${verb} ${finding.name}`}
                    disabled={decisionOn(finding) === decision}
                    onClick={() => decide(finding, decision)}
                  >
                    {verb}
                  </Button>
                ))}
              </div>
            </li>
          ))}
        </ul>
        <p role="status" className="text-soft">
          {findings.filter(decisionOn).length} of {findings.length} findings decided
        </p>
      </div>
    </Activity>
  );
}
