import { max, rollup, sum } from 'd3-array';
import type { Capture } from '../capture';
import type { Summary } from '../summary';
import { duration, size } from '../../core/units';
import { findingsOf } from './findings';
import { readHar, statusClassOf } from './read';
import { secretsIn } from './redact';

export function summariseHar(capture: Capture): Summary {
  const har = readHar(capture);
  const { creator, pages, rows, entries, notes } = har;
  const { failed, slow, redirects } = findingsOf(har);
  const statusClasses = Object.fromEntries(
    rollup(
      rows,
      ({ length }) => length,
      ({ status }) => statusClassOf(status),
    ),
  );
  const hosts = [...new Set(rows.map(({ host }) => host))].filter(Boolean).toSorted();
  const [bytes, ms] = [
    sum(rows, (row) => row.bytes),
    max(rows, ({ start, time }) => start + time) ?? 0,
  ];
  const findings = {
    failed: failed.length,
    slow: slow.length,
    redirectChains: redirects.length,
    withSecrets: entries.filter((entry) => secretsIn(entry).length > 0).length,
  };
  return {
    json: {
      format: 'har',
      creator,
      pages: pages.length,
      entries: rows.length,
      statusClasses,
      hosts,
      bytes,
      ms,
      findings,
      truncated: capture.truncated,
      notes,
    },
    lines: [
      ['Format', `HAR${creator && `, from ${creator}`}`],
      ['Requests', `${rows.length}, ${size(bytes)} in ${duration(ms)}`],
      ['Pages', String(pages.length)],
      [
        'Status',
        Object.entries(statusClasses)
          .map(([name, total]) => `${name}: ${total}`)
          .toSorted()
          .join(', '),
      ],
      [
        'Hosts',
        hosts.slice(0, 8).join(', ') + (hosts.length > 8 ? `, and ${hosts.length - 8} more` : ''),
      ],
      ['Failed', String(findings.failed)],
      ['Slow', `${findings.slow} took a second or more`],
      ['Redirect chains', String(findings.redirectChains)],
      [
        'With secrets',
        `${findings.withSecrets}${findings.withSecrets > 0 ? '. Before you share it, use --redact' : ''}`,
      ],
    ],
  };
}
