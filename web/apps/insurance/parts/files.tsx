import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { nth } from '../../../kit/data/seeded';
import { slot } from '../../../kit/state/visitor';

export const pathTo = (screen: string): string => `/demo/insurance/${screen}`;

/** The file that each screen has open. Any screen can open one on another. */
export const openFiles = {
  claims: slot('view', 'insurance.claim', 'CLM-70101'),
  fraud: slot('view', 'insurance.suspect', 'CLM-70105'),
  policies: slot('view', 'insurance.policy', 'POL-440101'),
  customers: slot('view', 'insurance.customer', 'AC-5001'),
  underwriting: slot('view', 'insurance.submission', 'SUB-8801'),
  agents: slot('view', 'insurance.agent', 'AG-301'),
  compliance: slot('view', 'insurance.filing', 'FIL-2601'),
};
export type Cabinet = keyof typeof openFiles;

/** Falls back on the first row, since a reset can take the open file away. */
export function useOpenFile<Row extends { id: string }>(
  cabinet: Cabinet,
  rows: readonly Row[],
): Row {
  const id = openFiles[cabinet].use();
  return rows.find((row) => row.id === id) ?? nth(rows, 0);
}

export function FileLink({
  to,
  id,
  children = id,
}: {
  to: Cabinet;
  id: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Link to={pathTo(to)} className="link" onClick={() => openFiles[to].set(id)}>
      {children}
    </Link>
  );
}
