import { readFileSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../core/errors';
import { didYouMean } from '../core/suggest';
import { decodeText } from '../core/text';
import { LIMITS } from '../scenario/limits';
import { parseScenario, type ParseOptions, type Parsed } from '../scenario/parse';
import type { ScenarioText } from '../scenario/scenario';
import { unreadable } from './file-faults';

const SCENARIO_FILE = /\.(ya?ml|json)$/i;

export type LoadOptions = Omit<ParseOptions, 'include'>;

export interface Loaded extends Parsed {
  /** Every file that it read or looked for. */
  files: string[];
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function scenariosIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => SCENARIO_FILE.test(name))
      .sort();
  } catch {
    return [];
  }
}

export function shippedScenarios(folder: string): Map<string, string> {
  return new Map(
    scenariosIn(folder).map((name) => [name.replace(SCENARIO_FILE, ''), path.join(folder, name)]),
  );
}

/** A file if there is one by that name, else a shipped scenario. */
export function findScenario(name: string, shippedFolder: string): string {
  const shipped = shippedScenarios(shippedFolder);
  const file = isFile(name) ? name : shipped.get(name);
  if (file) return file;
  const folder = path.dirname(name);
  const nearby = scenariosIn(folder).map((each) => path.join(folder, each));
  const names = [...shipped.keys()];
  throw new UserError(
    `There is no scenario file "${name}".`,
    didYouMean(
      name,
      [...nearby, ...names],
      `Give a YAML or JSON file, or a shipped scenario: ${names.join(', ')}.`,
    ),
  );
}

/** Reads a scenario and what it includes. Only the file itself being unreadable throws. */
export function loadScenario(root: string, options: LoadOptions): Loaded {
  const folder = realpathSync(path.dirname(root));
  const files = new Set([path.resolve(root)]);
  const texts = new Map<string, ScenarioText>();
  let bytes = 0;

  function read(file: string): ScenarioText {
    const real = realpathSync(file);
    files.add(real);
    let text = texts.get(real);
    if (!text) {
      bytes += statSync(real).size;
      if (bytes > LIMITS.bytes) {
        throw new UserError(
          `${file} is too large: a scenario and its includes can have 1 MB at most.`,
          'Split it into several scenarios.',
        );
      }
      text = { file, text: decodeText(readFileSync(real), file) };
      texts.set(real, text);
    }
    return text;
  }

  function include(name: string, from: string): ScenarioText {
    const written = name.replaceAll('\\', '/');
    const file = path.isAbsolute(written) ? written : path.join(path.dirname(from), written);
    const outside = new UserError(
      `"${name}" is outside the scenario's folder.`,
      'Move it into that folder, or into one below it.',
    );
    if (!isInside(path.resolve(path.dirname(root)), path.resolve(file))) throw outside;
    files.add(path.resolve(file));
    if (!isFile(file)) {
      const hint = didYouMean(
        path.basename(file),
        scenariosIn(path.dirname(file)),
        'Its path starts from the file that includes it.',
      );
      throw new UserError(`There is no file "${name}" to include.`, hint);
    }
    if (!isInside(folder, realpathSync(file))) throw outside;
    return readable(file);
  }

  function readable(file: string): ScenarioText {
    try {
      return read(file);
    } catch (error) {
      throw unreadable(file, error);
    }
  }

  return { ...parseScenario(readable(root), { ...options, include }), files: [...files] };
}
