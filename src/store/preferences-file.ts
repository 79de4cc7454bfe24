import path from 'node:path';
import Conf from 'conf';
import { z } from 'zod';
import { MachineError, codeOf, messageOf } from '../core/errors';
import type { Preferences } from '../core/preferences';

const preferencesSchema = z.looseObject({
  browser: z.string().optional(),
  port: z.number().int().min(0).max(65535).optional(),
});

export function openPreferences(folder: string): Conf<Preferences> {
  try {
    return new Conf<Preferences>({
      cwd: folder,
      configName: 'preferences',
      // trim() also drops the byte-order mark that Windows editors add.
      deserialize: (text) => preferencesSchema.parse(JSON.parse(text.trim())),
    });
  } catch (error) {
    if (codeOf(error)) throw error;
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new MachineError(
      `The preferences in ${path.join(folder, 'preferences.json')} cannot be read: ${reason}`,
      'Mend that file, or delete it to go back to the defaults.',
    );
  }
}
