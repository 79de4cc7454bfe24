export interface Theme {
  id: string;
  name: string;
}

export const THEMES: readonly Theme[] = [
  { id: 'transformers', name: 'Transformers' },
  { id: 'donkeykong', name: 'Donkey Kong' },
  { id: 'diehard', name: 'Die Hard' },
  { id: 'tetris', name: 'Tetris' },
  { id: 'pacman', name: 'Pac-Man' },
  { id: 'mario', name: 'Super Mario' },
  { id: 'starwars', name: 'Star Wars' },
  { id: 'startrek', name: 'Star Trek' },
  { id: 'topgun', name: 'Top Gun' },
  { id: 'default', name: 'Default Security' },
  { id: 'voltron', name: 'Voltron' },
  { id: 'sonic', name: 'Sonic' },
];

export const LANGUAGES = ['en', 'es', 'fr', 'de', 'he'] as const;
export type Language = (typeof LANGUAGES)[number];
