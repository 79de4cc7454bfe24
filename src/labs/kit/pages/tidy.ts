import { setup, tell } from '../page';

// A page on plain HTTP has no service workers.
const workers = isSecureContext ? await navigator.serviceWorker.getRegistrations() : [];
// Only what belongs to this run goes, since other runs share the site.
for (const worker of workers) if (worker.scope.includes(setup.base)) await worker.unregister();
await tell('_forget');
await tell('_tidied');
window.close();
