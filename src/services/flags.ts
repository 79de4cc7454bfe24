import { UserError } from '../core/errors';
import { FLAGS, FLAG_IDS, isOn, type FlagId, type Flags } from '../core/flags';
import { didYouMean } from '../core/suggest';
import { fold } from '../core/text';
import { change, type Caller } from './change';

export function listFlags(
  flags: Flags,
): { id: FlagId; title: string; on: boolean; switches: string }[] {
  return FLAG_IDS.map((id) => ({
    id,
    title: FLAGS[id][0],
    on: isOn(flags, id),
    switches: FLAGS[id][1],
  }));
}

export async function setFlag(caller: Caller, name: string, on: boolean): Promise<Flags> {
  const id = FLAG_IDS.find((each) => [each, fold(FLAGS[each][0])].includes(fold(name)));
  if (!id) throw new UserError(`There is no flag "${name}".`, didYouMean(name, FLAG_IDS));
  return (
    await change(
      caller,
      on ? 'flags.enable' : 'flags.disable',
      id,
      ({ flags }) => void (flags[id] = on),
    )
  ).flags;
}
