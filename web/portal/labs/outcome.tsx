import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Verdict } from '../../../src/core/verdict';

/** "Blocked by browser", in the page's language. */
export function OutcomeWords({
  verdict: { outcome, by = 'browser' },
}: {
  verdict: Verdict;
}): ReactNode {
  const { t } = useTranslation();
  return outcome === 'blocked' ? t(`verdict.blockedBy.${by}`) : t(`verdict.${outcome}`);
}
