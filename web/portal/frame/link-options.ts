import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { ATTACK_TYPES } from '../../../src/core/simulator';
import { takeBrandKey } from '../branding';
import { isLanguage, isTheme, setLooks } from '../looks';
import { perfHidden } from '../performance/timings';
import { endScene, panelOpen, playAttack, readied } from '../simulator/simulator';

const DEFAULT_DELAY_MS = 2000;

/** Acts on the query parameters that `demoportal link` writes. Unknown values are ignored. */
export function useLinkOptions(): void {
  const { pathname, search } = useLocation();
  useEffect(() => endScene, [pathname]);
  useEffect(() => {
    const query = new URLSearchParams(search);
    const [theme, language, delay] = ['theme', 'lang', 'delay'].map((name) => query.get(name));
    if (isTheme(theme)) setLooks({ theme });
    if (isLanguage(language)) setLooks({ language });
    if (query.has('key')) takeBrandKey();
    if (query.has('perf')) perfHidden.set(query.get('perf') === 'false');

    const attack = ATTACK_TYPES.find((type) => type === query.get('attack'));
    if (!attack) return undefined;
    if (query.get('auto') !== 'true') {
      readied.set(attack);
      panelOpen.set(true);
      return undefined;
    }
    const timer = setTimeout(
      () => void playAttack(attack),
      /^\d{1,7}$/.test(delay ?? '') ? Number(delay) : DEFAULT_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [pathname, search]);
}
