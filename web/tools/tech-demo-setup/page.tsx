import { RotateCw, ScreenShareOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PolicyHost } from '../../../src/core/probes';
import { count } from '../../../src/core/text';
import { Button } from '../../kit/ui/button';
import { CopyButton } from '../../kit/ui/copy-button';
import { Panel } from '../../kit/views/record';
import { CheckRow } from './check-row';
import { ResetPanel } from './reset-panel';
import { ROLES } from './roles';
import { useChecks, type Findings } from './use-checks';

const CHECKS = ['Server', 'Socket', 'Toy sites', 'Secure context', 'Storage', 'Window'];

function summaryOf(findings: Findings, hosts: PolicyHost[]): string {
  if (
    [...CHECKS, ...hosts.filter(({ probe }) => probe).map(({ role }) => role)].some(
      (name) => !findings[name],
    )
  )
    return 'Checking…';
  const total = (status: string): number =>
    Object.values(findings).filter((each) => each?.status === status).length;
  if (total('failed') > 0) return `Not ready: ${count(total('failed'), 'check')} failed.`;
  const warnings = total('warning') > 0 ? `, with ${count(total('warning'), 'warning')}` : '';
  return findings['Pop-ups']
    ? `Ready to present${warnings}.`
    : `Only pop-ups are left to try${warnings}.`;
}

function Hosts({ hosts, findings }: { hosts: PolicyHost[]; findings: Findings }): ReactNode {
  const isMain = ({ role, probe }: PolicyHost): boolean => role === 'portal' || probe !== undefined;
  const rest = hosts.filter((host) => !isMain(host));
  const portal = hosts[0]?.name;
  return (
    <Panel
      flush
      title="Host names for the customer's policy"
      tools={
        hosts.length > 0 && (
          <>
            <span className="text-soft">All {hosts.length}</span>
            <CopyButton
              label="Copy all host names"
              text={hosts.map(({ name }) => name).join('\n')}
            />
          </>
        )
      }
    >
      {hosts.length === 0 && <p className="empty">The server has not named them yet.</p>}
      <ul aria-label="Hosts">
        {hosts.filter(isMain).map(({ role, name }) => {
          const finding = findings[role === 'portal' ? 'Server' : role];
          return (
            <CheckRow
              key={role}
              name={name}
              finding={finding}
              tool={<CopyButton label={`Copy ${name}`} text={name} />}
            >
              {ROLES[role]?.about} {finding && finding.status !== 'ok' && finding.detail}
            </CheckRow>
          );
        })}
      </ul>
      {hosts.some(({ name }) => name.endsWith(`.${portal}`)) && (
        <p className="border-t px-4 py-2 text-xs text-soft">
          In Chrome's block and allow lists, {portal} also covers the names under it. Write .
          {portal} for the portal alone.
        </p>
      )}
      {rest.length > 0 && (
        <p className="border-t px-4 py-2 text-xs text-soft">
          Not checked, and only for the mixed-content lab: {rest.map(({ name }) => name).join(', ')}
          .
        </p>
      )}
    </Panel>
  );
}

export default function TechDemoSetup(): ReactNode {
  const { findings, list, again, tryPopUp } = useChecks();
  const hosts = list?.hosts ?? [];
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p role="status" className="text-base font-semibold">
          {summaryOf(findings, hosts)}
        </p>
        <Button onClick={again}>
          <RotateCw /> Check again
        </Button>
      </div>
      <div className="grid grid-cols-1 gap-4 @4xl:grid-cols-2">
        <Panel flush title="This browser" className="grid grid-rows-[auto_1fr]">
          <ul aria-label="Checks" className="flex h-full flex-col">
            {CHECKS.map((name) => (
              <CheckRow key={name} name={name} finding={findings[name]}>
                {findings[name]?.detail ?? 'Checking…'}
              </CheckRow>
            ))}
            <CheckRow
              name="Pop-ups"
              finding={findings['Pop-ups']}
              tool={
                <Button tone={findings['Pop-ups'] ? 'plain' : 'primary'} onClick={tryPopUp}>
                  Try a pop-up
                </Button>
              }
            >
              {findings['Pop-ups']?.detail ?? 'A browser allows one only on a click.'}
            </CheckRow>
          </ul>
        </Panel>
        <Hosts hosts={hosts} findings={findings} />
        <Panel
          title="Before you share your screen"
          icon={<ScreenShareOff className="size-4 text-caution" />}
        >
          <p>
            Screenshot protection can black out a screen share: you see the page, and the audience
            sees a black window. No page can detect that. Join the call from a second device and
            look, or exempt the meeting app from the policy.
          </p>
        </Panel>
        <ResetPanel />
      </div>
    </>
  );
}
