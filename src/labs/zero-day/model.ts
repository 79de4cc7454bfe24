import type { Model, Result } from '../kit/model/model';

/** In made-up days. An attacker finds the flaw on day 0. */
export interface Settings {
  unnoticed: number;
  fixing: number;
  delay: number;
  attack: number;
  automatic: boolean;
}

interface Timeline extends Result {
  released: number;
  installed: number;
  /** The day of each line of the story. */
  dates: number[];
}

export const days = (count: number): string => `${count} ${count === 1 ? 'day' : 'days'}`;

function run({ unnoticed, fixing, delay, attack, automatic }: Settings): Timeline {
  const released = unnoticed + fixing;
  // #region fixed
  // Automatic updates shorten only the last stretch: the wait after the patch exists.
  const waiting = automatic ? 1 : delay;
  const installed = released + waiting;
  // #endregion
  // #region vulnerable
  // The window closes when the patch is installed, not when it is released.
  const exposed = attack < installed;
  const avoidable = exposed && attack >= released;
  // #endregion
  const events = [
    { day: 0, text: 'an attacker finds a flaw that nobody else knows about.' },
    { day: unnoticed, text: 'the maker learns of the flaw, and starts on a fix.' },
    {
      day: released,
      text: 'the patch is released, which also shows other attackers where to look.',
    },
    { day: installed, text: 'the patch is installed on your computer.' },
    { day: attack, text: `the attack reaches you, and ${exposed ? 'works' : 'fails'}.` },
  ].sort((a, b) => a.day - b.day);
  const cause = avoidable
    ? 'the patch was out, but not yet installed'
    : 'there was no patch yet, so no update could have helped';
  return {
    exposed,
    released,
    installed,
    dates: events.map(({ day }) => day),
    story: events.map(({ day, text }) => `Day ${day}: ${text}`),
    summary: exposed
      ? `The attack on day ${attack} worked: ${cause}.`
      : `The attack on day ${attack} failed: the patch was installed on day ${installed}.`,
  };
}

export const model: Model<Settings, Timeline> = {
  opening: (defence) => ({ unnoticed: 20, fixing: 14, delay: 35, attack: 52, automatic: defence }),
  run,
};
