import type { ShowSource } from '../../../src/core/control';
import { savedScenarios } from './saved';
import { SHIPPED } from './shipped';

export interface Startable {
  id: string;
  title: string;
  scenes: number;
  minutes?: number;
  source: ShowSource;
}

/** What this browser has saved, then what is shipped. */
export function useScenarios(): Startable[] {
  return [
    ...savedScenarios
      .use()
      .map(({ text, ...outline }) => ({
        ...outline,
        source: { text, name: outline.title.slice(0, 200) },
      })),
    ...SHIPPED.map((outline) => ({ ...outline, source: { shipped: outline.id } })),
  ];
}
