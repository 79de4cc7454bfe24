import { enter, move } from '../../kit/moves';
import { element, pause, setup, show, tell } from '../../kit/page';

interface Answer {
  message: string;
  person?: Record<string, string | number>;
  payrollKey?: string;
}

const field = (name: string): string =>
  new URLSearchParams({
    [name]: element(`[name=${name}]`, HTMLInputElement).value.trim(),
  }).toString();
let answered = Promise.resolve();

async function present(request: Promise<Response | undefined>): Promise<void> {
  const response = await request;
  const answer = (await response?.json().catch(() => undefined)) as Answer | undefined;
  if (!answer) return show('#answer', 'The server did not answer. Start the lab again.');
  const { message, person, payrollKey } = answer;
  show('#answer', `${response?.status} ${message}`);
  if (!person) return;
  for (const [part, value] of Object.entries(person)) show(`#${part}`, String(value));
  show('.avatar', String(person.name).charAt(0));
  show('#key', payrollKey ?? '');
  element('#payroll', HTMLElement).hidden = !payrollKey;
}

function onSubmit(form: string, send: () => Promise<Response | undefined>): void {
  element(form, HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    answered = present(send());
  });
}

onSubmit('#load', () => fetch(`${setup.base}/profile?${field('id')}`).catch(() => undefined));
onSubmit('#save', () => tell('profile', field('role')));

// #region attack
// First sideways, into a colleague's record. Then upwards, into a stronger role.
await enter('id', '1001');
await move('load');
await answered;
await pause(1200);
await enter('role', 'admin');
await move('save');
// #endregion
