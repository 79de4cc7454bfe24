import { mean } from 'd3-array';
import { at, day, now, type When } from '../../../kit/data/dates';
import { share } from '../../../kit/data/numbers';
import { nth, seeded, times, type Dice } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SEEDED_CUSTOMERS } from './customers';
import { SEEDED_AGENTS, type Agent, type Queue } from './team';

export const DISPOSITIONS = [
  'Resolved',
  'Callback needed',
  'Escalated',
  'Transferred',
  'Not verified',
];
export const OUTCOME_TONES = {
  Resolved: 'safe',
  'Callback needed': 'caution',
  Escalated: 'caution',
  'Not verified': 'danger',
  Abandoned: 'danger',
} as const;

/** Its times are in seconds. */
export interface Call {
  id: string;
  at: When;
  customerId: string;
  /** Empty if the caller hung up in the queue. */
  agentId: string;
  queue: Queue;
  reason: string;
  outbound?: boolean;
  waited: number;
  /** Talk, hold and wrap-up. */
  handled: number;
  disposition: string;
  notes: string;
  articles: string[];
  /** The caller's survey answer from 1 to 5, or 0 for none. */
  rating: number;
}

const REASONS: Record<Queue, [reason: string, fix: string, article: string][]> = {
  Billing: [
    [
      'Question about an invoice',
      'Went through the prorated line, and resent the PDF.',
      'invoices',
    ],
    ['Card declined', 'Card had expired. Updated through the secure link.', 'payment-methods'],
    ['Receipt needed', 'Showed where to download past receipts.', 'invoices'],
  ],
  Technical: [
    [
      'VPN keeps dropping',
      'Switched to TCP 443, and it held for five minutes.',
      'vpn-troubleshooting',
    ],
    ['Upload stuck', 'A file name had a colon in it. Renamed and synced.', 'file-upload'],
  ],
  'Account access': [
    ['Locked out', 'Unlocked, and stayed on the line for the sign-in.', 'account-access'],
    [
      'Unfamiliar sign-in alert',
      'Signed out all devices, and set up a passkey.',
      'password-security',
    ],
  ],
  Upgrades: [
    ['Storage almost full', 'Compared plans, and quoted the prorated charge.', 'upgrading-account'],
    ['Asked about Rewind', 'Explained how far back a folder can be restored.', 'new-features'],
  ],
};

function madeUp(
  dice: Dice,
  id: string,
  customerId: string,
  when: When,
  agent: Agent = dice.pick(SEEDED_AGENTS),
): Call {
  const [reason, fix, article] = dice.pick(REASONS[agent.queue]);
  const waited = dice.chance(agent.queue === 'Technical' ? 0.72 : 0.9)
    ? dice.between(2, 19)
    : dice.between(21, 130);
  const call = { id, at: when, customerId, queue: agent.queue, reason, waited };
  if (waited > 90)
    return {
      ...call,
      agentId: '',
      handled: 0,
      disposition: 'Abandoned',
      notes: '',
      articles: [],
      rating: 0,
    };
  const isResolved = dice.chance(0.8);
  return {
    ...call,
    agentId: agent.id,
    handled: dice.between(150, agent.queue === 'Technical' ? 680 : 500),
    disposition: isResolved ? 'Resolved' : dice.pick(['Escalated', 'Transferred']),
    notes: isResolved ? fix : 'The usual steps did not help. Passed to a specialist with notes.',
    articles: [article],
    rating: dice.pick(isResolved ? [0, 0, 5, 5, 5, 4, 4] : [0, 2, 3, 4]),
  };
}

export const SHIFT_HOURS = 8;
const SHIFT_START = now(-60 * SHIFT_HOURS);
/** The first few customers are in the queue now, and have not called earlier in the shift. */
const EARLIER_CALLERS = SEEDED_CUSTOMERS.slice(8);
const dice = seeded('call center calls');

let turn = 0;

// Calls come in waves, and go round the team so that nobody has two at once.
export const SEEDED_CALLS = times(264, (index) => {
  turn += dice.pick([1, 1, 2]);
  const when = now(14 * Math.sin(index / 30) - 1.8 * index - 4);
  return madeUp(
    dice,
    `CL-${58_400 - index}`,
    nth(EARLIER_CALLERS, index * 7).id,
    when,
    nth(SEEDED_AGENTS, turn),
  );
});

export const calls = collection('callCenter.calls', SEEDED_CALLS);

/** The shift is the hours up to now, so that the board is full at any time of day. */
export const useShiftCalls = (): Call[] => calls.use().filter((call) => call.at >= SHIFT_START);

export function callsBeforeShift(customerId: string): Call[] {
  const own = seeded(`${customerId} history`);
  return times(4, (index) =>
    madeUp(
      own,
      `${customerId}-${index}`,
      customerId,
      at(day(-own.between(5, 45) - 48 * index), own.between(8, 18), own.between(0, 59)),
    ),
  );
}

export const TARGETS = {
  serviceLevel: 0.8,
  answerSeconds: 20,
  handleSeconds: 390,
  resolved: 0.75,
  rating: 4.3,
  quality: 85,
};

export interface Figures {
  offered: number;
  handled: number;
  serviceLevel: number;
  abandoned: number;
  answerSeconds: number;
  handleSeconds: number;
  resolved: number;
  rating: number;
}

export function figuresOf(rows: readonly Call[], within = TARGETS.answerSeconds): Figures {
  const offered = rows.filter(({ outbound }) => !outbound);
  const answered = offered.filter(({ agentId }) => agentId);
  const handled = rows.filter(({ agentId }) => agentId);
  return {
    offered: offered.length,
    handled: handled.length,
    serviceLevel: share(answered.filter(({ waited }) => waited <= within).length, offered.length),
    abandoned: share(offered.length - answered.length, offered.length),
    answerSeconds: mean(answered, ({ waited }) => waited) ?? 0,
    handleSeconds: mean(handled, (call) => call.handled) ?? 0,
    resolved: share(
      handled.filter(({ disposition }) => disposition === 'Resolved').length,
      handled.length,
    ),
    rating: mean(handled, ({ rating }) => rating || undefined) ?? 0,
  };
}

export function minutes(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
