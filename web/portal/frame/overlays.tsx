import { lazy, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Toaster } from 'sonner';
// It must see the focus move before the first dialog is loaded.
import '../../kit/ui/focus';
import { useShortcut } from '../../kit/ui/shortcut';
import { useDebugView } from '../branding/debug-mode';
import { openDialog, toggleDialog, type DialogName } from '../dialogs';
import { useLooks } from '../looks';
import { Simulator } from '../simulator/simulator-host';
import { Konami } from '../themes/konami';
import { OnDemand } from './on-demand';

const DIALOGS: Record<DialogName, ComponentType> = {
  palette: lazy(() => import('../palette/palette')),
  themes: lazy(() => import('../themes/picker')),
  user: lazy(() => import('../user-panel/user-panel')),
  admin: lazy(() => import('../account/admin-dialog')),
  drawer: lazy(() => import('../sidebar/drawer')),
};
const DebugView = lazy(() => import('../branding/debug-view'));

/** All that can appear over any page. Each part is loaded when it is first shown. */
export function Overlays(): ReactNode {
  const { t } = useTranslation();
  const open = openDialog.use();
  const appearance = useLooks((looks) => looks.appearance);
  const debugging = useDebugView();
  useShortcut('K', () => toggleDialog('palette'));
  return (
    <>
      <Simulator />
      {Object.entries(DIALOGS).map(([name, Dialog]) => (
        <OnDemand key={name} when={name === open}>
          <Dialog />
        </OnDemand>
      ))}
      <OnDemand when={debugging}>
        <DebugView />
      </OnDemand>
      <Konami />
      {/* Its own defaults are the portal's: 3 toasts, 4 s, 356 px wide, 14 px apart, a 20 px swipe. */}
      <Toaster
        theme={appearance}
        position="bottom-right"
        offset={{ bottom: 72, right: 16 }}
        containerAriaLabel={t('frame.notifications')}
        toastOptions={{ closeButton: true }}
        richColors
      />
    </>
  );
}
