export interface Theme {
  id: string;
  name: string;
  emoji: string;
  gradient: [from: string, to: string];
  /** Reached by link or scenario, and left out of the picker. */
  unlisted?: boolean;
}

export const DEFAULT_THEME = 'default';

export const THEMES: readonly Theme[] = [
  { id: 'transformers', name: 'Transformers', emoji: '🤖', gradient: ['#1d4ed8', '#b91c1c'] },
  { id: 'donkeykong', name: 'Donkey Kong', emoji: '🦍', gradient: ['#92400e', '#be123c'] },
  { id: 'diehard', name: 'Die Hard', emoji: '🏢', gradient: ['#1f2937', '#c2410c'] },
  { id: 'tetris', name: 'Tetris', emoji: '🧱', gradient: ['#7e22ce', '#0e7490'] },
  { id: 'pacman', name: 'Pac-Man', emoji: '🟡', gradient: ['#1e1b4b', '#a16207'] },
  { id: 'mario', name: 'Super Mario', emoji: '🍄', gradient: ['#b91c1c', '#15803d'] },
  { id: 'starwars', name: 'Star Wars', emoji: '⭐', gradient: ['#0f172a', '#166534'] },
  { id: 'startrek', name: 'Star Trek', emoji: '🖖', gradient: ['#0e7490', '#3730a3'] },
  { id: 'topgun', name: 'Top Gun', emoji: '✈️', gradient: ['#0369a1', '#c2410c'] },
  { id: DEFAULT_THEME, name: 'Default Security', emoji: '🛡️', gradient: ['#334155', '#4338ca'] },
  { id: 'voltron', name: 'Voltron', emoji: '🦁', gradient: ['#be123c', '#1d4ed8'], unlisted: true },
  { id: 'sonic', name: 'Sonic', emoji: '🌀', gradient: ['#1d4ed8', '#a16207'], unlisted: true },
];

export const LISTED_THEMES = THEMES.filter(({ unlisted }) => !unlisted);

export const LANGUAGES = ['en', 'es', 'fr', 'de', 'he'] as const;
