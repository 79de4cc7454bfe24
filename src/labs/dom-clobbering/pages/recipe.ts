import DOMPurify from 'dompurify';
import { move } from '../../kit/moves';
import { element, sendOut, setup, show, signal } from '../../kit/page';

const page = window as Window & { SAVE_URL?: string };
const { session = '', comment = '' } = document.body.dataset;
const button = element('button', HTMLButtonElement);

function clean(markup: string): string {
  // #region vulnerable
  // This removes every script and event handler, but keeps a harmless-looking id.
  if (!setup.defence) return DOMPurify.sanitize(markup);
  // #endregion
  // #region fixed
  // Every id and name gets the prefix "user-content-",
  // so a comment cannot take a name that the page's own script uses.
  return DOMPurify.sanitize(markup, { SANITIZE_NAMED_PROPS: true });
  // #endregion
}

async function save(): Promise<void> {
  // #region vulnerable
  // An optional setting. The site leaves it unset, so an element with that id stands in for it.
  const address = page.SAVE_URL ?? `${setup.base}/save`;
  await sendOut(address, session);
  // #endregion
  button.textContent = 'Saved ✓';
  if (page.SAVE_URL) signal('sent');
  else if (document.querySelector('#user-content-SAVE_URL')) signal('renamed');
}

const shown = element('#comment', HTMLElement);
shown.innerHTML = clean(comment);
const withoutRun = (text: string): string => text.replace(/:\d+\/r\/\w+/, '');
show('#markup', withoutRun(shown.querySelector('a')?.outerHTML ?? ''));
show('#setting', withoutRun(String(page.SAVE_URL)));
button.addEventListener('click', () => void save());
await move('save');
