import { move } from '../../kit/moves';
import { element, hide, pause, show, signal, tell } from '../../kit/page';

async function showAccount(): Promise<boolean> {
  const answer = await tell('account');
  if (!answer?.ok) return false;
  const { pay, shared } = (await answer.json()) as { pay: string; shared: boolean };
  show('#pay', pay);
  element('#stranger', HTMLElement).hidden = !shared;
  hide('#gate');
  show('#account');
  return true;
}

async function signIn(): Promise<void> {
  await tell('sign-in');
  if (!(await showAccount())) return;
  await pause();
  document.dispatchEvent(new Event('signed-in'));
}
element('[data-move=sign-in]', HTMLElement).addEventListener('click', () => void signIn());

async function signOut(): Promise<void> {
  await tell('sign-out');
  hide('#account');
  show('#gate');
}
element('#sign-out', HTMLElement).addEventListener('click', () => void signOut());

document.addEventListener('widget-finished', () => {
  signal('sent');
  void showAccount();
});

const widget = document.createElement('script');
widget.type = 'module';
widget.src = document.body.dataset.widget ?? '';
widget.addEventListener('error', () => signal('no-script'));
for (const outcome of ['load', 'error'])
  widget.addEventListener(outcome, () => void move('sign-in'));
document.head.append(widget);
