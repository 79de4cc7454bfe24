import path from 'node:path';
import type { RequestHandler } from 'express';
import { createProxyMiddleware } from 'http-proxy-middleware';
import { UserError } from '../core/errors';
import { listen } from './listen';

export interface DevPortal {
  pages: RequestHandler;
  close: () => Promise<void>;
}

/** Starts Vite on a port of its own, which its hot-reload socket then uses directly. */
export async function startDevPortal(root: string): Promise<DevPortal> {
  const { createServer } = await import('vite').catch(() => {
    throw new UserError('--dev needs a checkout of demoportal with its dependencies installed.');
  });
  const free = await listen(0);
  await free.close();
  const vite = await createServer({
    configFile: path.join(root, 'vite.config.js'),
    logLevel: 'warn',
    server: {
      host: '127.0.0.1',
      port: free.port,
      strictPort: true,
      hmr: { host: '127.0.0.1', clientPort: free.port },
    },
  });
  await vite.listen();
  const proxy = createProxyMiddleware({ target: `http://127.0.0.1:${free.port}` });
  return {
    pages: (request, response, next) => {
      // Vite's hot reloading is an inline script and a socket on another port.
      response.removeHeader('Content-Security-Policy');
      void proxy(request, response, next);
    },
    close: () => vite.close(),
  };
}
