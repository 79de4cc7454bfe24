import { UserError } from '../core/errors';
import type { LabManifest } from '../core/lab';
import { LEAK_IDS, LEAK_WAYS, leakId, type LeakWay } from '../core/leak';
import { didYouMean } from '../core/suggest';
import { fold } from '../core/text';
import { GROUPS } from './groups';
import { LABS } from './labs';

/** One thing that an assessment tries: a lab, or a way to leak a record. */
export interface Check {
  id: string;
  title: string;
  description: string;
  /** The heading that a scorecard puts it under. */
  area: string;
  browserCanStop: boolean;
  lab?: LabManifest;
  leak?: LeakWay;
}

const LEAKS: Record<LeakWay, [title: string, description: string]> = {
  paste: ['Paste into an AI chat', 'A confidential record is copied into a personal chatbot.'],
  upload: ['Upload to a file drop', 'An export is shared through a personal site.'],
  download: ['Download a record', 'A confidential record is saved to the device.'],
  print: ['Print a record', 'A confidential record goes to a printer.'],
  screenshot: ['Screenshot of a record', 'A confidential record is captured as a picture.'],
  password: ['Reuse a work password', 'The work password is typed into a personal site.'],
};

export const CHECKS: readonly Check[] = [
  ...LEAK_WAYS.map((leak) => ({
    id: leakId(leak),
    title: LEAKS[leak][0],
    description: LEAKS[leak][1],
    area: 'Data Leaks',
    browserCanStop: true,
    leak,
  })),
  ...GROUPS.flatMap((group) =>
    LABS.filter((lab) => lab.group === group.id).map((lab) => ({
      id: lab.id,
      title: lab.title,
      description: lab.description,
      area: group.title,
      browserCanStop: lab.stoppers.includes('browser'),
      lab,
    })),
  ),
];

/** An id from another version of demoportal still gets a row, but is not scored. */
export function checkOf(id: string): Check {
  return (
    CHECKS.find((check) => check.id === id) ?? {
      id,
      title: id,
      description: '',
      area: 'Other',
      browserCanStop: false,
    }
  );
}

/** By id or title, in any letter case. */
export function requireCheck(name: string): Check {
  const check = CHECKS.find(({ id, title }) => [id, fold(title)].includes(fold(name)));
  if (check) return check;
  throw new UserError(
    `There is no lab or leak "${name}".`,
    didYouMean(
      name,
      CHECKS.map(({ id }) => id),
      `See the labs with: demoportal list labs. The leaks are ${LEAK_IDS.join(', ')}.`,
    ),
  );
}
