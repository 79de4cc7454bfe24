import { count } from '../../../../src/core/text';
import { day } from '../../../kit/data/dates';
import { logChanges } from './audit';
import { accountName, accounts, hcps, type Hcp } from './customers';
import { calls, lotFor, onHand, type Call } from './field';
import { policy } from './team';

function sampleFault(hcp: Hcp, { brand, channel, quantity }: CallReport): string | void {
  const [lot, { sampleLimit }] = [lotFor(hcp, brand), policy.get()];
  if (channel !== 'In person') return 'Samples can only be dropped in person.';
  if (hcp.licensedUntil < day())
    return `${hcp.name} cannot receive samples: the state license has expired.`;
  if (!lot || lot.state !== 'Released' || lot.expires < day())
    return `${hcp.territory} has no released, in-date lot of ${brand}.`;
  if (quantity > sampleLimit) return `The limit is ${count(sampleLimit, 'pack')} a call.`;
  const left = onHand(lot, calls.all());
  if (quantity > left) return `Lot ${lot.id} has only ${count(left, 'pack')} left.`;
}

export type CallReport = Pick<Call, 'hcpId' | 'channel' | 'brand' | 'notes' | 'quantity'> & {
  acknowledged: boolean;
};

export function submitCall(report: CallReport): string | void {
  const { acknowledged, ...call } = report;
  const hcp = hcps.find(call.hcpId);
  if (!hcp) return 'Choose a healthcare professional.';
  if (!hcp.consents.includes(call.channel))
    return `${hcp.name} has not consented to this channel: ${call.channel}.`;
  if (call.channel === 'In person' && accounts.find(hcp.accountId)?.access === 'No see')
    return `${accountName(hcp)} does not admit representatives.`;
  const sampled = call.quantity > 0;
  const fault = sampled && sampleFault(hcp, report);
  if (fault) return fault;
  if (sampled && !acknowledged) return 'The practitioner must sign for the samples.';
  const lot = sampled ? lotFor(hcp, call.brand) : undefined;
  const before = lot ? onHand(lot, calls.all()) : 0;
  const { id } = calls.add({ ...call, territory: hcp.territory, on: day(), lotId: lot?.id ?? '' });
  if (lot)
    logChanges(
      `Lot ${lot.id}`,
      [{ field: 'Packs on hand', before: String(before), after: String(before - call.quantity) }],
      { signer: hcp.name, meaning: 'Receipt', reason: `Samples dropped on call ${id}` },
    );
}
