import { slot } from '../../../kit/state/visitor';

/** Empty means all of them. */
export const scope = slot('view', 'pharma.scope', { study: '', territory: '' });

export function useInStudy<Row extends { trialId: string }>(rows: readonly Row[]): readonly Row[] {
  const { study } = scope.use();
  return study ? rows.filter(({ trialId }) => trialId === study) : rows;
}

export function useInTerritory<Row extends { territory: string }>(
  rows: readonly Row[],
): readonly Row[] {
  const { territory } = scope.use();
  return territory ? rows.filter((row) => row.territory === territory) : rows;
}
