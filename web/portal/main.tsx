import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { takeBrandKey } from './branding';
import { connectBridge } from './bridge';
import { becomeStageIfPaired } from './guided';
import { startI18n } from './language';
import { routes } from './routes';
import { queryClient } from './settings';
import './styles.css';

becomeStageIfPaired();
takeBrandKey();
startI18n();
const router = createBrowserRouter(routes);
connectBridge(router);

createRoot(document.getElementById('root') ?? document.body).render(
  <QueryClientProvider client={queryClient}>
    <RouterProvider router={router} />
  </QueryClientProvider>,
);
