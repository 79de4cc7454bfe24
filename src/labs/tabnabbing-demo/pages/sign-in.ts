import { siteName } from '../../../core/site-name';
import { enter, move } from '../../kit/moves';
import { element, sendOut, setup, show, signal } from '../../kit/page';

const demoPassword = document.body.dataset.password ?? '';
const field = element('#password', HTMLInputElement);

async function submit(event: Event): Promise<void> {
  event.preventDefault();
  if (field.value !== demoPassword) {
    field.value = demoPassword;
    return show('.alarm', 'What you typed was discarded. The demo password is filled in.');
  }
  await sendOut(`${setup.base}/collect`, demoPassword);
  show('.alarm', `This is not Porchpost. It is ${siteName(location.href)}.`);
  signal('sent');
}
element('form', HTMLFormElement).addEventListener('submit', (event) => void submit(event));

await enter('password', demoPassword);
await move('sign-in');
