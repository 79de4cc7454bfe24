import { enter, move } from '../../kit/moves';
import { element, hide, show, tell } from '../../kit/page';

const valueOf = (name: string): string => element(`[name=${name}]`, HTMLInputElement).value;

async function send(): Promise<void> {
  const form = new URLSearchParams({ grinders: valueOf('grinders'), coupons: valueOf('coupons') });
  const response = await tell('order', form.toString());
  hide('#placed');
  if (!response || response.status === 404)
    return show('#answer', 'The shop did not answer. Start the lab again.');
  const { message, receipt = {} } = (await response.json()) as {
    message: string;
    receipt?: Record<string, string>;
  };
  show('#answer', `${response.status} ${message}`);
  for (const [part, text] of Object.entries(receipt)) show(`#${part}`, text);
  if (response.ok) show('#placed');
}

element('form', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  void send();
});

// #region attack
// Nothing is injected. Both values are well formed, and the shop never expected either.
await enter('grinders', '-3');
await enter('coupons', 'HELLO40, HELLO40');
await move('send');
// #endregion
