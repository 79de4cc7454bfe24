import { finalPath } from '../catalog/routes';
import type { PageReading } from '../core/stage';
import { fold } from '../core/text';

export interface PageChecks {
  text?: string;
  noText?: string;
  path?: string;
}

const queryOf = (address: string): URLSearchParams =>
  new URL(address, 'http://portal').searchParams;

/** The same page, with at least the query parameters that were asked for. */
function isAt(address: string, wanted: string): boolean {
  return (
    finalPath(address) === finalPath(wanted) &&
    [...queryOf(wanted)].every(([name, value]) => queryOf(address).get(name) === value)
  );
}

export function assertPage(page: PageReading, { text, noText, path }: PageChecks): void {
  if (path !== undefined && !isAt(page.address, path)) {
    throw new Error(`Expected to be on ${path}, but the page is ${page.address}.`);
  }
  const shown = fold(page.text);
  if (text !== undefined && !shown.includes(fold(text))) {
    throw new Error(`Expected the text "${text}", but ${page.address} does not show it.`);
  }
  if (noText !== undefined && shown.includes(fold(noText))) {
    throw new Error(`Expected no text "${noText}", but ${page.address} shows it.`);
  }
}
