import { kept, listOf, shaped } from '../state/kept';

/** A scenario made in the builder, with what a list says about it. */
export interface SavedScenario {
  id: string;
  title: string;
  scenes: number;
  minutes?: number;
  /** Its YAML. */
  text: string;
  savedAt: number;
}

/** Newest first. They stay in this browser, and outlast a reset. */
export const savedScenarios = kept(
  'localStorage',
  'demoportal_scenarios',
  listOf(
    shaped<SavedScenario>({
      id: 'string',
      title: 'string',
      scenes: 'number',
      text: 'string',
      savedAt: 'number',
    }),
  ),
);
