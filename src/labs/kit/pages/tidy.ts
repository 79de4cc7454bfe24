import { setup, tell } from '../page';

// Only what belongs to this run goes, since other runs share the site.
for (const worker of await navigator.serviceWorker.getRegistrations())
  if (worker.scope.includes(setup.base)) await worker.unregister();
await tell('_forget');
await tell('_tidied');
window.close();
