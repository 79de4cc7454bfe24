import { explain } from '../../../../src/core/errors';
import {
  checkChain,
  readCertificateFile,
  type ChainReport,
} from '../../../../src/formats/certificate';
import { slot } from '../../../kit/state/visitor';
import { SAMPLES } from './samples';

/** It holds what was read from the certificates, and never the file, which may have a key in it. */
export interface Check {
  source: string;
  skipped: string[];
  report: ChainReport;
}

const MOST_KEPT = 8;

/** Newest first. */
export const recentChecks = slot<Check[]>('data', 'certValidation.checks', []);

export const keep = (check: Check): void =>
  recentChecks.set([check, ...recentChecks.get()].slice(0, MOST_KEPT));

export async function checkInput(
  source: string,
  input: string | Uint8Array,
  host: string,
): Promise<Check> {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  const { certificates, skipped } = await readCertificateFile(source, bytes);
  return { source, skipped, report: await checkChain(certificates, { now: new Date(), host }) };
}

export async function checkAgain(check: Check, host: string): Promise<Check> {
  const certificates = check.report.chain.map(({ certificate }) => certificate);
  const report = await checkChain(certificates, { now: new Date(), host });
  return { ...check, report: { ...report, notes: check.report.notes } };
}

/** A sample's report, or why there is none. Awaited here so that the page never jumps under a click. */
export const ON_ARRIVAL: Check | string = await checkInput(
  `Sample: ${SAMPLES[0].name}`,
  SAMPLES[0].text,
  'shop.larkfield.example',
).catch(explain);
