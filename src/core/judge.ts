import type { Observation, ObservationKind } from './run';
import type { Verdict } from './verdict';

export interface Trial {
  lab: string;
  defence: boolean;
  modelled?: boolean;
}

type Seen = (kind: ObservationKind) => string | undefined;
type Finding = Omit<Verdict, 'lab'>;

const NO_CONTROL = 'The control site was not reached, so silence proves nothing.';

const sentences = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ');

function simulated(seen: Seen): Finding | undefined {
  const [stopped, allowed] = [seen('simulator-blocked'), seen('simulator-allowed')];
  if (stopped)
    return { outcome: 'blocked', by: 'simulator', basis: 'simulated', evidence: stopped };
  return allowed ? { outcome: 'exposed', basis: 'simulated', evidence: allowed } : undefined;
}

function exposed(seen: Seen): Finding | undefined {
  const [measured, said] = [seen('exposed'), seen('said-exposed')];
  const evidence = measured ? sentences(measured, seen('bypassed')) : said;
  return evidence
    ? { outcome: 'exposed', basis: measured ? 'measured' : 'confirmed', evidence }
    : undefined;
}

function disrupted(seen: Seen): Finding | undefined {
  const evidence = seen('disrupted');
  return evidence ? { outcome: 'inconclusive', basis: 'measured', evidence } : undefined;
}

/** Silence is never taken for protection: this needs a working control and a positive sign. */
function measuredBlock(seen: Seen, defence: boolean): Finding | undefined {
  const blocked = (by: Verdict['by'], evidence: string): Finding => ({
    outcome: 'blocked',
    by,
    basis: 'measured',
    evidence,
  });
  const [probe, refused, attempted, defended] = (
    ['probe', 'refused', 'attempted', 'defended'] as const
  ).map(seen);
  if (!seen('control') || !(probe ?? refused ?? seen('reachable'))) return undefined;
  if (defence && defended) return blocked('defence', defended);
  const withheld = seen('withheld');
  if (withheld) return blocked('browser', withheld);
  const ended = attempted ?? seen('unreached');
  if (ended && refused) return blocked('browser', `${ended} ${refused}`);
  // With the fix on, a missing marker could be the fix's doing, so the probe proves nothing.
  if (!attempted || !probe || defence || seen('unable') || !seen('deadline')) return undefined;
  return blocked('browser', `${attempted} The marker never arrived. ${probe}`);
}

function untestable(seen: Seen): Finding | undefined {
  const evidence = seen('unable');
  return evidence
    ? { outcome: 'inconclusive', basis: 'measured', evidence, untestable: true }
    : undefined;
}

function personsWord(seen: Seen): Finding | undefined {
  const said = seen('said-blocked');
  const controlFailed = seen('checked') && !seen('control');
  if (said && !controlFailed)
    return { outcome: 'blocked', by: 'browser', basis: 'confirmed', evidence: said };
  const evidence = said ? `${said} ${NO_CONTROL}` : seen('unconfirmed');
  return evidence ? { outcome: 'inconclusive', basis: 'confirmed', evidence } : undefined;
}

function undecided(seen: Seen, defence: boolean): Finding | undefined {
  const deadline = seen('deadline');
  if (!deadline) return undefined;
  const reasons: [unknown, string][] = [
    [!seen('checked'), deadline],
    [!seen('control'), NO_CONTROL],
    [
      !seen('probe') && !seen('refused') && !seen('reachable'),
      'The receiving site was not reached, and nothing shows what stopped it.',
    ],
    [seen('unreached'), `${seen('unreached')} Nothing shows that the browser stopped it.`],
    [seen('prompted'), `The attack was still waiting for this: ${seen('prompted')}`],
    [defence && seen('attempted'), 'The fix was on but gave no signal.'],
  ];
  const reason = reasons.find(([applies]) => applies)?.[1] ?? deadline;
  return {
    outcome: 'inconclusive',
    basis: 'measured',
    evidence: sentences(reason, seen('fault')),
  };
}

/** The verdict that the observations support, or undefined while more may come. */
export function judge(
  { lab, defence, modelled }: Trial,
  observations: readonly Observation[],
): Verdict | undefined {
  const seen: Seen = (kind) => observations.find((observation) => observation.kind === kind)?.text;
  const finding =
    simulated(seen) ??
    exposed(seen) ??
    disrupted(seen) ??
    measuredBlock(seen, defence) ??
    untestable(seen) ??
    personsWord(seen) ??
    undecided(seen, defence);
  const staged = seen('staged');
  return (
    finding && {
      lab,
      ...finding,
      ...(modelled && { basis: 'modelled' }),
      evidence: sentences(finding.evidence, seen('dialog-answered'), staged),
      ...(staged && { staged: true }),
    }
  );
}
