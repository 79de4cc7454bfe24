import type { ShowRecord, StepRecord } from '../core/record';
import { markup, type Markup } from './markup';

function totals(steps: StepRecord[]): Markup {
  const having = (wanted: string): number => steps.filter(({ status }) => status === wanted).length;
  const seconds = steps.reduce((sum, { ms }) => sum + ms, 0) / 1000;
  return markup`tests="${steps.length}" failures="${having('failed')}" errors="0" skipped="${having('skipped')}" time="${seconds}"`;
}

function testCase({ scene, description, file, line, status, ms, error }: StepRecord): Markup {
  const failure =
    status === 'failed' && markup`<failure message="${error}">${file}:${line}: ${error}</failure>`;
  const skipped = status === 'skipped' && markup`<skipped/>`;
  return markup`    <testcase classname="${scene}" name="${description} (line ${line})" file="${file}" line="${line}" time="${ms / 1000}">${failure}${skipped}</testcase>\n`;
}

/** A suite for each scenario, and a case for each step. */
export function junitReport(records: ShowRecord[]): string {
  const suites = records.map(
    ({ title, file, steps }) =>
      markup`  <testsuite name="${title}" file="${file}" ${totals(steps)}>\n${steps.map(testCase)}  </testsuite>\n`,
  );
  const all = records.flatMap(({ steps }) => steps);
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="demoportal" ${totals(all)}>\n${suites}</testsuites>\n`
    .text;
}
