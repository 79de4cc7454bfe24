import type { Observation, ObservationKind } from './run';
import type { Verdict } from './verdict';

export interface Trial {
  lab: string;
  defence: boolean;
}

/**
 * The verdict that the observations support, or undefined while more may come. Silence is never
 * taken for protection: `blocked` needs a working control and a positive sign.
 */
export function judge(trial: Trial, observations: readonly Observation[]): Verdict | undefined {
  const seen = (kind: ObservationKind): string | undefined =>
    observations.find((observation) => observation.kind === kind)?.text;
  const { lab } = trial;
  const measured = (
    outcome: Verdict['outcome'],
    evidence: string,
    by?: Verdict['by'],
  ): Verdict => ({
    lab,
    outcome,
    ...(by && { by }),
    basis: 'measured',
    evidence,
  });

  const stopped = seen('simulator-blocked');
  if (stopped) return { ...measured('blocked', stopped, 'simulator'), basis: 'simulated' };
  const allowed = seen('simulator-allowed');
  if (allowed) return { ...measured('exposed', allowed), basis: 'simulated' };

  const exposed = seen('exposed');
  if (exposed) return measured('exposed', exposed);

  const [probe, refused, attempted] = [seen('probe'), seen('refused'), seen('attempted')];
  if (seen('control') && (probe ?? refused)) {
    const defended = seen('defended');
    if (trial.defence && defended) return measured('blocked', defended, 'defence');
    const ended = attempted ?? seen('unreached');
    if (ended && refused) return measured('blocked', `${ended} ${refused}`, 'browser');
    // With the fix on, a missing marker could be the fix's doing, so the probe proves nothing.
    if (attempted && !trial.defence && seen('deadline')) {
      return measured('blocked', `${attempted} The marker never arrived. ${probe}`, 'browser');
    }
  }

  const deadline = seen('deadline');
  if (!deadline) return undefined;
  const reasons: [unknown, string][] = [
    [!seen('checked'), deadline],
    [!seen('control'), 'The control site was not reached, so silence proves nothing.'],
    [!probe && !refused, "The outsider's site was not reached, and nothing shows what stopped it."],
    [seen('unreached'), `${seen('unreached')} Nothing shows that the browser stopped it.`],
    [seen('prompted'), 'The click that the attack needs never arrived.'],
    [trial.defence && attempted, 'The fix was on but gave no signal.'],
  ];
  const reason = reasons.find(([applies]) => applies)?.[1] ?? deadline;
  return measured('inconclusive', [reason, seen('fault')].filter(Boolean).join(' '));
}
