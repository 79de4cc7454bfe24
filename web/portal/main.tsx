import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { RECORDING_TAB } from '../../src/core/recording';
import { startAccessCheck } from './access/access';
import { Gate } from './access/gate';
import { keepSessionFresh } from '../kit/state/session';
import { startBranding } from './branding/branding';
import { connectBridge } from './bridge';
import { becomeStageIfPaired } from './guided';
import { startI18n, untilSpoken } from './language';
import { looksIn, setLooks } from './looks';
import { prefetchOnHover } from './prefetch';
import { surviveRewrites } from './rewritten-text';
import { routes } from './routes';
import { queryClient } from './settings';
import './styles.css';

surviveRewrites();
becomeStageIfPaired();
startAccessCheck();
startBranding();
keepSessionFresh();
setLooks(looksIn(new URLSearchParams(location.search)));
startI18n();
const router = createBrowserRouter(routes);
connectBridge(router);
prefetchOnHover(router);
if (window.name.startsWith(RECORDING_TAB))
  void import('./recorder/recorder').then(({ startRecorder }) => startRecorder());

void untilSpoken().then(() =>
  createRoot(document.getElementById('root') ?? document.body).render(
    <QueryClientProvider client={queryClient}>
      <Gate>
        <RouterProvider router={router} />
      </Gate>
    </QueryClientProvider>,
  ),
);
