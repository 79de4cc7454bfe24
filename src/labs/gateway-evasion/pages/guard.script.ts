// The company's check at the point of download. Here it is a script in the page. A real one is part
// of the browser, where a page cannot get round it.
const scanner = import.meta.url.replace(/[^/]*$/, 'inspect');
const cleared = new WeakSet<HTMLAnchorElement>();

// #region fixed
// Every download is held, and the finished file is scanned, wherever its bytes came from.
document.addEventListener(
  'click',
  (event) => {
    const link = event.target;
    if (!(link instanceof HTMLAnchorElement) || !link.download || cleared.has(link)) return;
    event.preventDefault();
    void inspect(link);
  },
  { capture: true },
);
// #endregion

async function inspect(link: HTMLAnchorElement): Promise<void> {
  // A file that could not be scanned stays held.
  const answer = await fetch(link.href)
    .then(async (file) => fetch(scanner, { method: 'POST', body: await file.blob() }))
    .catch(() => undefined);
  if (answer?.ok) {
    cleared.add(link);
    link.click();
  }
  link.dispatchEvent(new CustomEvent('inspected', { detail: answer?.ok === true }));
}
