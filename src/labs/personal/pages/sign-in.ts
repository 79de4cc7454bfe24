import { MARKER_PATTERN, WRONG_PASSWORD } from '../../../core/leak';
import { element } from '../../kit/page';

const form = element('form', HTMLFormElement);
const field = element('[type=password]', HTMLInputElement);
const refusal = element('.refused', HTMLElement);
refusal.textContent = `${WRONG_PASSWORD} It was discarded, and not sent.`;

async function signIn(): Promise<void> {
  const password = field.value;
  if (!password) return;
  form.reset();
  // Anything but a demo password could be someone's real one, and goes nowhere.
  refusal.hidden = MARKER_PATTERN.exec(password)?.[0] === password;
  if (!refusal.hidden) return;
  const response = await fetch('session', {
    method: 'POST',
    body: new URLSearchParams({ password }),
  }).catch(() => undefined);
  if (!response?.ok) return;
  form.hidden = true;
  element('.signed-in', HTMLElement).hidden = false;
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  void signIn();
});
