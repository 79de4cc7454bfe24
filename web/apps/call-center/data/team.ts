import { people } from '../../../kit/data/people';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';

export const QUEUES = ['Billing', 'Technical', 'Account access', 'Upgrades'] as const;
export type Queue = (typeof QUEUES)[number];

/** Those that an agent chooses. The phone sets the others. */
export const STATUSES = ['Available', 'Break', 'Training', 'Offline'] as const;
export type AgentState = (typeof STATUSES)[number] | 'On call' | 'Wrap-up';

export interface Agent {
  id: string;
  name: string;
  queue: Queue;
  extension: string;
  state: AgentState;
}

export const LEAD = 'Priya Castellanos';
export const ME: Agent = {
  id: 'AG-101',
  name: 'Dana Whitlock',
  queue: 'Billing',
  extension: '4101',
  state: 'Available',
};

const STATES: AgentState[] = [
  'On call',
  'On call',
  'Wrap-up',
  'On call',
  'Break',
  'On call',
  'Available',
  'On call',
  'Training',
  'Wrap-up',
  'On call',
];

export const SEEDED_AGENTS = [
  ME,
  ...people(seeded('call center agents'), STATES.length).map(({ name }, index): Agent => ({
    id: `AG-${102 + index}`,
    name,
    queue: nth(QUEUES, index + 1),
    extension: String(4102 + index),
    state: nth(STATES, index),
  })),
];

export const agents = collection('callCenter.agents', SEEDED_AGENTS);
export const agentName = (id: string): string => agents.find(id)?.name ?? '';
