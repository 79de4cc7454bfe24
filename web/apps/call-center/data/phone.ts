import { now } from '../../../kit/data/dates';
import { slot } from '../../../kit/state/visitor';
import { calls } from './calls';
import { customers, type Customer } from './customers';
import { callbacks, trueAnswer, waiting, type Callback, type Caller } from './queue';
import { ME, agents, type Agent } from './team';

export interface LiveCall extends Omit<Caller, 'id'> {
  outbound?: boolean;
  callbackId?: string;
  /** In milliseconds, so that the timer is right after a reload. */
  startedAt: number;
  endedAt?: number;
  muted?: boolean;
  held?: boolean;
  verified?: boolean;
  failures: number;
  transferredTo?: string;
  articles: string[];
  stepsDone: string[];
}

export const MOST_ATTEMPTS = 3;

const line = slot<{ call?: LiveCall }>('data', 'callCenter.line', {});

export const useCall = (): LiveCall | undefined => line.use().call;

export function changeCall(change: Partial<LiveCall>): void {
  const { call } = line.get();
  if (call) line.set({ call: { ...call, ...change } });
}

export function isVerified(customerId: string): boolean {
  const { call } = line.get();
  return call?.customerId === customerId && call.verified === true && !call.endedAt;
}

/** The team, with the state that the phone gives the signed-in agent. */
export function useTeam(): Agent[] {
  const call = useCall();
  return agents
    .use()
    .map((agent) =>
      agent.id === ME.id && call
        ? { ...agent, state: call.endedAt ? 'Wrap-up' : 'On call' }
        : agent,
    );
}

export const useMe = (): Agent => useTeam().find(({ id }) => id === ME.id) ?? ME;

/** The longest wait is offered whenever the agent is free. */
export function useRinging(): Caller | undefined {
  const [first] = waiting.use();
  return useMe().state === 'Available' ? first : undefined;
}

const connect = (call: Omit<LiveCall, 'startedAt' | 'failures' | 'articles' | 'stepsDone'>): void =>
  line.set({ call: { ...call, startedAt: Date.now(), failures: 0, articles: [], stepsDone: [] } });

export function answer({ id, ...caller }: Caller): void {
  waiting.remove(id);
  connect(caller);
}

export function dial(customerId: string, callback?: Callback): void {
  const customer = customers.find(customerId);
  if (!customer) return;
  connect({
    customerId,
    outbound: true,
    callbackId: callback?.id,
    queue: callback?.queue ?? ME.queue,
    reason: callback?.reason ?? 'Outbound call',
    waited: 0,
    opening: `Hello, this is ${customer.name}.`,
    answer: trueAnswer(customer),
  });
}

export const hangUp = (transferredTo?: string): void =>
  changeCall({ endedAt: Date.now(), held: false, muted: false, transferredTo });

/** A refusal never says which answer was wrong, since that would help someone who is guessing. */
export function verify(
  call: LiveCall,
  customer: Customer,
  given: { zip: string; pin: string },
): string | undefined {
  if (given.zip === customer.zip && given.pin === customer.pin) {
    changeCall({ verified: true });
    return undefined;
  }
  changeCall({ failures: call.failures + 1 });
  return `Those answers do not match. Attempts left: ${MOST_ATTEMPTS - call.failures - 1}.`;
}

export function wrapUp(
  call: LiveCall,
  { disposition, notes }: { disposition: string; notes: string },
): string | undefined {
  const { customerId, queue, reason, waited, outbound, articles, transferredTo } = call;
  if (disposition === 'Resolved' && call.failures > 0 && !call.verified)
    return 'The caller failed verification, so this call cannot be Resolved.';
  if (disposition === 'Not verified' && call.verified)
    return 'The caller passed verification. Choose another disposition.';
  if (disposition === 'Transferred' && !transferredTo)
    return 'This call was not transferred. Choose another disposition.';
  if (['Callback needed', 'Escalated'].includes(disposition) && !notes)
    return 'Add a note for whoever picks this up.';
  calls.add({
    at: now(),
    agentId: ME.id,
    customerId,
    queue,
    reason,
    waited,
    outbound,
    articles,
    disposition,
    rating: 0,
    handled: Math.round((Date.now() - call.startedAt) / 1000),
    notes: transferredTo ? `Transferred to ${transferredTo}. ${notes}` : notes,
  });
  if (call.callbackId) callbacks.remove(call.callbackId);
  if (disposition === 'Callback needed')
    callbacks.add({ customerId, queue, reason, due: now(120) });
  line.set({});
  return undefined;
}
