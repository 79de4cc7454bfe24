import { t } from 'i18next';
import type { NavigateFunction } from 'react-router';
import { toast } from 'sonner';
import type { Tile } from '../../../src/core/tile';
import { useBrandKey } from '../../kit/state/company';
import { connectorOf } from '../portal-state';
import { noteOpened } from '../presence';

export function launch({ id, title, route, external }: Tile, navigate: NavigateFunction): void {
  if (route && external) {
    const connector = connectorOf(id);
    // A toy page counts its own opening.
    if (connector) noteOpened(id);
    const url = new URL(connector ?? route, location.origin);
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
