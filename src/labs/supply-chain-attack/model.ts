import type { Model, Result } from '../kit/model/model';

export interface Release {
  version: string;
  hash: string;
  builtBy: string;
  /** How the poison got in. */
  how: string;
}

const REVIEWED = { version: '2.4.0', hash: '7c1e', builtBy: "the project's pipeline" };

export const RELEASES = {
  token: {
    version: '2.4.1',
    hash: 'e90b',
    builtBy: 'an unknown laptop',
    how: 'A stolen publishing token puts a poisoned 2.4.1 in the registry.',
  },
  mirror: {
    version: '2.4.0',
    hash: '35fd',
    builtBy: 'an unknown server',
    how: 'A registry mirror serves a poisoned file under the old number, 2.4.0.',
  },
  maintainer: {
    version: '2.4.1',
    hash: 'b2a8',
    builtBy: REVIEWED.builtBy,
    how: "A rogue maintainer commits the poison, and the project's own pipeline releases it.",
  },
} satisfies Record<string, Release>;

export interface Settings {
  attack: keyof typeof RELEASES;
  lockfile: boolean;
  provenance: boolean;
  /** The team takes any newer version into its lockfile, unread. */
  upgrade: boolean;
}

export interface Gate {
  name: 'lockfile' | 'provenance';
  state: 'off' | 'passed' | 'refused';
}

const LINES: Record<Gate['name'], Record<Gate['state'], string>> = {
  lockfile: {
    off: 'With no lockfile, the install takes whatever is offered.',
    passed: 'The team accepted the upgrade, so the lockfile now vouches for the poison.',
    refused: `The lockfile allows only ${REVIEWED.version}, with the hash ${REVIEWED.hash}.`,
  },
  provenance: {
    off: 'Nobody asks where the package was built.',
    passed: "Its provenance is genuine: the project's own pipeline built the poison.",
    refused: "Nothing proves that the project's own pipeline built this file.",
  },
};

function gate(name: Gate['name'], on: boolean, passes: boolean): Gate {
  if (!on) return { name, state: 'off' };
  return { name, state: passes ? 'passed' : 'refused' };
}

function run({ attack, lockfile, provenance, upgrade }: Settings): Result & { gates: Gate[] } {
  const release = RELEASES[attack];
  // #region fixed
  // The lockfile asks "is it the file that we chose?", and provenance "who built it?".
  const pinned = upgrade && release.version !== REVIEWED.version ? release : REVIEWED;
  const gates = [
    gate('lockfile', lockfile, release.hash === pinned.hash),
    gate('provenance', provenance, release.builtBy === REVIEWED.builtBy),
  ];
  // #endregion
  // #region vulnerable
  // Whatever no gate refuses is built and shipped, with all the app's own rights.
  const refusal = gates.find(({ state }) => state === 'refused');
  const exposed = refusal === undefined;
  // #endregion
  const met = refusal ? gates.slice(0, gates.indexOf(refusal) + 1) : gates;
  const story = [release.how, ...met.map(({ name, state }) => LINES[name][state])];
  if (exposed) story.push('The build bundles it into the app, and every test still passes.');
  const despite = gates.every(({ state }) => state === 'passed')
    ? ': the gates prove where it came from, not that it is safe'
    : '';
  return {
    exposed,
    gates,
    story,
    summary: refusal
      ? `The ${refusal.name} check kept the poisoned ${release.version} out of the build.`
      : `The poisoned ${release.version} reached production${despite}.`,
  };
}

export const model: Model<Settings, ReturnType<typeof run>> = {
  opening: (defence) => ({
    attack: 'token',
    lockfile: defence,
    provenance: defence,
    upgrade: false,
  }),
  run,
};
