/** What an admin can switch off for everyone. Each is on until then. */
export const FLAGS = {
  simulator: [
    'Attack simulator',
    "Its button, its panel and a link's ?attack=. A scenario's attack steps still play.",
  ],
  themes: ['Theme picker', 'The floating theme button and the Konami code.'],
  performance: ['Performance overlay', 'The floating timing button on apps and labs.'],
  favorites: [
    'Favorites',
    "The stars on tiles, and the dashboard's list. What people saved is kept.",
  ],
  quizzes: ['Lab quizzes', 'The two questions under each lab.'],
  analytics: [
    'Usage recording',
    'Recording demos opened, link opens and verdicts. The audit log is always kept.',
  ],
} as const satisfies Record<string, readonly [title: string, switches: string]>;

export type FlagId = keyof typeof FLAGS;
export const FLAG_IDS = Object.keys(FLAGS) as FlagId[];
/** Only those that were switched. */
export type Flags = Record<string, boolean>;

export const isOn = (flags: Flags, id: FlagId): boolean => flags[id] !== false;
