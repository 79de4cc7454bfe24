import { t } from 'i18next';
import type { NavigateFunction } from 'react-router';
import { toast } from 'sonner';
import type { Tile } from '../../../src/core/tile';
import { useBrandKey } from '../branding/branding';

export function launch({ title, route, external }: Tile, navigate: NavigateFunction): void {
  if (route && external) {
    const url = new URL(route, location.origin);
    // A new tab has a session of its own, so the brand travels in its address.
    const { key } = useBrandKey.getState();
    if (key && url.origin === location.origin) url.searchParams.set('key', key);
    window.open(url, '_blank', 'noopener');
    toast.error(t('tile.launched', { title }), { description: t('tile.external') });
  } else if (route) {
    void navigate(route);
  } else {
    toast(t('comingSoon'), { description: t('tile.beingPrepared', { title }) });
  }
}
