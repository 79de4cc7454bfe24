import { Download, RotateCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count, fold } from '../../../src/core/text';
import { saveFile } from '../../kit/save-file';
import { Badge } from '../../kit/ui/badge';
import { Button } from '../../kit/ui/button';
import { SearchBox } from '../../kit/views/list-tools';
import { Panel } from '../../kit/views/record';
import { TONES } from './probe';
import { useFindings, type Finding, type Group } from './use-findings';

const NOTES: Record<Group, string> = {
  Identity: 'As the browser tells it to any site.',
  Isolation: "Of this page, under the portal's headers.",
  Permissions: 'Looked up for this site, and never asked for.',
  Storage: 'Each kind is written, read back and removed.',
  Features: '"Works" was used. "Present" is there, but was not used.',
};
const COLUMNS: Group[][] = [['Identity', 'Isolation'], ['Permissions', 'Storage'], ['Features']];

function save(findings: Finding[]): void {
  const groups = COLUMNS.flat().map((group) => [
    group.toLowerCase(),
    Object.fromEntries(
      findings.filter((each) => each.group === group).map(({ name, answer }) => [name, answer]),
    ),
  ]);
  saveFile(
    'browser-report.json',
    JSON.stringify(
      { savedAt: new Date().toISOString(), ...Object.fromEntries(groups) },
      undefined,
      2,
    ),
    'application/json',
  );
}

function GroupPanel({ group, findings }: { group: Group; findings: Finding[] }): ReactNode {
  const own = findings.filter((each) => each.group === group);
  return (
    own.length > 0 && (
      <Panel title={group} className="last:grow">
        <p className="-mt-2 mb-1.5 text-xs text-soft">{NOTES[group]}</p>
        <dl aria-label={group} className="divide-y">
          {own.map(({ name, answer }) => (
            <div key={name} className="flex items-baseline justify-between gap-4 py-1">
              <dt className="shrink-0 text-soft">{name}</dt>
              <dd className="flex min-w-0 items-baseline gap-2 text-end wrap-anywhere">
                {answer?.detail && (
                  <span
                    className={answer.state || answer.detail.length > 60 ? 'text-xs' : undefined}
                  >
                    {answer.detail}
                  </span>
                )}
                {answer
                  ? answer.state && <Badge tone={TONES[answer.state]}>{answer.state}</Badge>
                  : '…'}
              </dd>
            </div>
          ))}
        </dl>
      </Panel>
    )
  );
}

export default function BrowserTools(): ReactNode {
  const { findings, again } = useFindings();
  const [typed, setTyped] = useState('');
  const words = fold(typed).split(' ');
  const shown = findings.filter(({ group, name, answer }) => {
    const text = fold([group, name, answer?.state, answer?.detail].join(' '));
    return words.every((word) => text.includes(word));
  });
  const waiting = findings.filter(({ answer }) => !answer).length;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <SearchBox
          label="Search findings"
          placeholder="Search, such as denied"
          value={typed}
          onChange={setTyped}
        />
        <p role="status" className="me-auto text-soft">
          {waiting > 0
            ? `Waiting for ${count(waiting, 'probe')}…`
            : `${shown.length} of ${count(findings.length, 'finding')}. Nothing is sent anywhere.`}
        </p>
        <Button onClick={again}>
          <RotateCw /> Probe again
        </Button>
        <Button disabled={waiting > 0} onClick={() => save(findings)}>
          <Download /> Export JSON
        </Button>
      </div>
      {shown.length === 0 && (
        <p className="panel p-8 text-center text-soft">Nothing matches. Try fewer words.</p>
      )}
      <div className="grid grid-cols-1 gap-4 @4xl:grid-cols-3">
        {COLUMNS.map((groups) => (
          <div key={groups.join()} className="flex flex-col gap-4 empty:hidden">
            {groups.map((group) => (
              <GroupPanel key={group} group={group} findings={shown} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
