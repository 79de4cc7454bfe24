import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { ATTACK_TYPES } from '../../../src/core/simulator';
import { takeBrandKey } from '../branding/branding';
import { looksIn, setLooks } from '../looks';
import { perfHidden } from '../performance/overlay';
import { useFlag } from '../portal-state';
import { configureAttack, endScene, panelOpen } from '../simulator/simulator';

const DEFAULT_DELAY_MS = 2000;

/** Acts on the query parameters that `demoportal link` writes. Unknown values are ignored. */
export function useLinkOptions(): void {
  const { pathname, search } = useLocation();
  const simulates = useFlag('simulator');
  useEffect(() => endScene, [pathname]);
  useEffect(() => {
    const query = new URLSearchParams(search);
    setLooks(looksIn(query));
    if (query.has('key')) takeBrandKey();
    if (query.has('perf')) perfHidden.set(query.get('perf') === 'false');

    const attack = ATTACK_TYPES.find((type) => type === query.get('attack'));
    if (!attack) return;
    if (!simulates) return endScene();
    const parameters = Object.fromEntries([...query].filter(([name]) => name !== 'key'));
    const delayMs = /^\d{1,7}$/.test(parameters.delay ?? '')
      ? Number(parameters.delay)
      : DEFAULT_DELAY_MS;
    const auto = parameters.auto === 'true';
    configureAttack(attack, parameters, auto ? delayMs : undefined);
    if (!auto) panelOpen.set(true);
  }, [pathname, search, simulates]);
}
