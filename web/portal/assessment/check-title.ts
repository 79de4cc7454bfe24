import { useTranslation } from 'react-i18next';
import type { Check } from '../../../src/catalog/checks';
import { GROUPS } from '../../../src/catalog/groups';
import { useWords } from '../language';

/** A check's title and area in the page's language. */
export function useCheckWords(): (check: Check) => Pick<Check, 'title' | 'area'> {
  const { t } = useTranslation();
  const { tileIn, groupIn } = useWords();
  return (check) => {
    if (check.leak)
      return { title: t(`assessment.leaks.${check.leak}`), area: t('assessment.leakArea') };
    const group = GROUPS.find(({ id }) => id === check.lab?.group);
    return check.lab && group
      ? { title: tileIn(check.lab).title, area: groupIn(group).title }
      : check;
  };
}
