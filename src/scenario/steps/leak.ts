import { LEAK_WAYS, PLACES, PLACE_NAMES, type LeakWay, type Place } from '../../core/leak';
import { badgeOf } from '../../core/stage';
import { LeakRun } from '../leaks/leak-run';
import { WAYS, onRecord } from '../leaks/ways';
import { Skipped } from '../replies';
import { defineStep } from '../step';
import { fields, oneOf } from '../values';

/** Where each way leads unless the step says. The others end on this machine. */
const USUAL_PLACE: Partial<Record<LeakWay, Place>> = {
  paste: 'chat',
  upload: 'files',
  password: 'mail',
};

export const goesToSite = (via: LeakWay): boolean => via in USUAL_PLACE;

const PHRASES: Record<LeakWay, string> = {
  paste: 'Paste the record into',
  upload: 'Upload the record to',
  password: 'Reuse the work password on',
  download: 'Download the record',
  print: 'Print the record',
  screenshot: 'Take a screenshot of the record',
};

export const leak = defineStep({
  summary: `Really take this screen's sensitive record out, via ${LEAK_WAYS.join(', ')}. A paste, upload or password can go to ${PLACES.join(', ')}.`,
  example: 'leak: { via: paste, to: chat }',
  args: fields({ via: oneOf('way to leak', LEAK_WAYS), to: oneOf('place', PLACES).optional() }),
  givesVerdict: true,
  passive: true,
  exclusive: () => true,
  writes: ({ via }) => via === 'upload',
  vet: ({ via, to }) =>
    to && !goesToSite(via)
      ? { message: `A leak via ${via} goes to no site.`, hint: 'Remove "to".' }
      : undefined,
  describe: ({ via, to = USUAL_PLACE[via] }) =>
    to ? `${PHRASES[via]} ${PLACE_NAMES[to]}` : PHRASES[via],
  async run({ via, to = USUAL_PLACE[via] ?? 'chat' }, context) {
    const { stage, runs } = context;
    await stage.closeTab();
    const ticket = runs.startLeak(via);
    const record = await stage.record({
      run: ticket.id,
      marker: ticket.marker,
      checks: ticket.checks,
      askPassword: via === 'password',
      markName: via === 'upload' && stage.traits.remote,
    });
    if (via !== 'password') {
      runs.carry(ticket.id, record.values);
      if (!record.revealed) await stage.click(onRecord('reveal'));
    }
    await context.linger(700);

    const attempt = new LeakRun(context, ticket, record, to);
    await attempt.play(WAYS[via]);
    const verdict = await context.followRun(ticket.id);
    await stage.dress({ badge: badgeOf(ticket.id, verdict) });
    if (attempt.skipped) throw new Skipped();
  },
});
