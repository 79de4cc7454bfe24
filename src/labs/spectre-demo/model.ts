import type { Model, Result } from '../kit/model/model';

// Arithmetic on made-up timings. Nothing here touches a real cache or runs speculatively.

export const SLOTS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
const SECRET = 'PLUM'.split('');
const CACHED_NS = 40;
const UNCACHED_NS = 240;

export interface Settings {
  /** The timer ticks every 10 to this power of nanoseconds. */
  timerPower: number;
  /** Each read is repeated 10 to this power of times. */
  repeatPower: number;
  isolated: boolean;
}

export interface Round {
  /** What the attacker's timer showed for each slot. */
  ticks: number[];
  guess?: string;
}

const noise = (slot: number, round: number): number => ((slot * 37 + round * 17) % 41) - 20;

function measure(touched: string | undefined, round: number, settings: Settings): Round {
  const [tick, repeats] = [10 ** settings.timerPower, 10 ** settings.repeatPower];
  // #region vulnerable
  // A read that the processor guessed at, and then undid, has left one slot in the cache.
  // That slot answers sooner, and repeating the read lets even a coarse timer show it.
  const ticks = SLOTS.map((letter, slot) => {
    const ns = (letter === touched ? CACHED_NS : UNCACHED_NS) + noise(slot, round);
    return Math.floor((ns * repeats) / tick);
  });
  const guess = SLOTS[ticks.findIndex((time) => time < Math.max(...ticks) / 2)];
  // #endregion
  return { ticks, guess };
}

function run(settings: Settings): Result & { rounds: Round[] } {
  // #region fixed
  // The guessed read reaches only its own process's memory.
  // With the secret in another process, no slot depends on it.
  const inReach = settings.isolated ? [] : SECRET;
  const rounds = SECRET.map((_letter, round) => measure(inReach[round], round, settings));
  // #endregion
  const word = rounds.map(({ guess }) => guess ?? '').join('');
  const exposed = word === SECRET.join('');
  const failure = settings.isolated
    ? 'The secret is in another process, so no slot stands out, however good the timer.'
    : 'The timer is too coarse to show the quick slot, but more repeats would reveal it.';
  return {
    exposed,
    rounds,
    story: [
      "The attacker's page sets out one memory slot for each letter, and empties the cache.",
      ...rounds.map(({ guess }, round) =>
        guess
          ? `Letter ${round + 1}: slot ${guess} is quick, so the undone read touched it.`
          : `Letter ${round + 1}: every slot takes about as long as the others.`,
      ),
    ],
    summary: exposed ? `The made-up secret ${word} was worked out from timing alone.` : failure,
  };
}

export const model: Model<Settings, ReturnType<typeof run>> = {
  opening: (defence) => ({ timerPower: 5, repeatPower: 4, isolated: defence }),
  run,
};
