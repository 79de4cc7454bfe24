import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import { checkOf } from '../../../src/catalog/checks';
import type { Assessment } from '../../../src/core/assessment';
import { count, shorten } from '../../../src/core/text';
import { nameIn, type Browser, type PolicyName } from '../../../src/formats/policy/catalog';
import { REACHES, type Plan, type Reach } from '../../../src/formats/policy/remedies';
import { Notes } from '../../kit/files/file-gate';
import { Badge, type BadgeTone } from '../../kit/ui/badge';
import { Panel } from '../../kit/views/record';

const HEADINGS: Record<Reach, [string, BadgeTone]> = {
  stops: ['A policy stops these', 'safe'],
  narrows: ['A policy narrows these', 'info'],
  address: ['Only by blocking the host', 'caution'],
  none: ['No policy stops these', 'danger'],
};

export function ExposedChecks({
  assessment,
  plan,
  browser,
}: {
  assessment: Assessment;
  plan: Plan;
  browser: Browser;
}): ReactNode {
  const unsettled = assessment.verdicts.filter(({ outcome }) => outcome === 'inconclusive').length;
  return (
    <>
      <p className="wrap-anywhere text-soft">
        {shorten(assessment.label, 120)}: {plan.exposed.length} of{' '}
        {count(assessment.verdicts.length, 'check')} exposed.{' '}
        {plan.exposed.length > 0
          ? 'What a policy stops is taken from its documentation. Assess again once the file is installed.'
          : 'There is nothing to set.'}
      </p>
      <Notes
        of={
          unsettled > 0
            ? [`Nothing is set for ${count(unsettled, 'check')} that had no result.`]
            : []
        }
      />
      <div className="grid grid-cols-[repeat(auto-fit,minmax(15rem,1fr))] gap-3">
        {REACHES.map((reach) => {
          const checks = plan.exposed.filter((each) => each.reach === reach);
          const [title, tone] = HEADINGS[reach];
          return (
            checks.length > 0 && (
              <Panel key={reach} title={title} tools={<Badge tone={tone}>{checks.length}</Badge>}>
                <ul aria-label={title} className="grid gap-2.5 wrap-anywhere">
                  {groups(checks, ({ why }) => why).map(([why, alike]) => (
                    <li key={why}>
                      <p className="font-medium">
                        {alike.map(({ id }) => shorten(checkOf(id).title, 60)).join(', ')}
                      </p>
                      <p className="text-xs text-soft">{why}</p>
                      {Object.keys(alike[0]?.settings ?? {}).map((name) => (
                        <code key={name} className="block text-[11px] text-accent">
                          {nameIn(browser, name as PolicyName)}
                        </code>
                      ))}
                    </li>
                  ))}
                </ul>
              </Panel>
            )
          );
        })}
      </div>
    </>
  );
}
