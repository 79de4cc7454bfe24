import type { Command } from 'commander';
import { reportFlags, withExamples } from '../../flags';

export type AddCommand = (usage: string, description: string, ...examples: string[]) => Command;

/** Adds `admin NAME`, and gives the function that adds a reporting command under it. */
export function topic(
  admin: Command,
  name: string,
  description: string,
  example: string,
  /** With no command named, it lists. */
  isListed = false,
): AddCommand {
  const spelled = (words: string): string => `admin ${name} ${words}`;
  const parent = withExamples(
    admin.command(name).description(description),
    spelled('list'),
    spelled(example),
  );
  return (usage, about, ...examples) =>
    withExamples(
      reportFlags(
        parent.command(usage, { isDefault: usage === 'list' && isListed }).description(about),
      ),
      ...examples.map(spelled),
    );
}
