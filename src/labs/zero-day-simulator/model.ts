import type { Model, Result } from '../kit/model/model';

export const LAYERS = ['filter', 'sandbox', 'rights', 'outbound'] as const;
type Layer = (typeof LAYERS)[number];

/** The layers that each imaginary attack has a way through. */
export const WAYS_THROUGH: Record<'known' | 'unknown' | 'chain' | 'admin', Layer[]> = {
  known: [],
  unknown: ['filter'],
  chain: ['filter', 'sandbox'],
  admin: ['filter', 'sandbox', 'rights'],
};

export type Settings = Record<Layer, boolean> & { attack: keyof typeof WAYS_THROUGH };

const LINES: Record<Layer, { off: string; beaten: string; held: string; summary: string }> = {
  filter: {
    off: 'Nothing filters the page, and its code runs in the tab.',
    beaten: 'The filter has never seen this flaw, so the code runs in the tab.',
    held: 'The filter recognises the attack.',
    summary: 'The threat filter stopped the attack before it reached the tab.',
  },
  sandbox: {
    off: 'With no sandbox, the code has the run of the laptop.',
    beaten: 'A second flaw breaks out of the sandbox, on to the laptop.',
    held: 'The code finds no way out of the sandbox.',
    summary: 'The sandbox held: the attack took one tab, and no more.',
  },
  rights: {
    off: "This account can open everything, so the company's files are in reach.",
    beaten: "A stolen administrator's password opens the company's files.",
    held: "This account has no right to the company's files.",
    summary: "Least privilege held: the laptop is lost, but not the company's files.",
  },
  outbound: {
    off: 'Nothing checks where data is sent.',
    beaten: 'The data slips out through an approved address.',
    held: "The attacker's server is not an approved address.",
    summary: 'The outbound rules held: the files were opened, but not sent out.',
  },
};

function run(settings: Settings): Result & { passed: number } {
  // #region vulnerable
  // A layer that is off, or that this attack has a way through, might as well not be there.
  const getsPast = (layer: Layer): boolean =>
    !settings[layer] || WAYS_THROUGH[settings.attack].includes(layer);
  // #endregion
  // #region fixed
  // The attack has to beat every layer. The defender needs only one to hold.
  const holder = LAYERS.find((layer) => !getsPast(layer));
  const passed = holder ? LAYERS.indexOf(holder) : LAYERS.length;
  // #endregion
  return {
    exposed: !holder,
    passed,
    story: [
      'Someone opens a page that attacks an imaginary flaw in the browser.',
      ...LAYERS.slice(0, passed).map((layer) => LINES[layer][settings[layer] ? 'beaten' : 'off']),
      ...(holder ? [LINES[holder].held] : []),
    ],
    summary: holder
      ? LINES[holder].summary
      : "No layer held, and the company's files reached the attacker.",
  };
}

export const model: Model<Settings, ReturnType<typeof run>> = {
  opening: (defence) => ({
    attack: 'chain',
    filter: true,
    sandbox: defence,
    rights: defence,
    outbound: defence,
  }),
  run,
};
