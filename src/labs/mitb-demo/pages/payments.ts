import { loadScript } from '../../kit/load-script';
import { move } from '../../kit/moves';
import { element, setup, show, signal } from '../../kit/page';

interface Payment {
  payee: { name: string; account: string };
  status: 'held' | 'paid' | 'rejected';
}

const phone = element('iframe', HTMLIFrameElement);
const { defaultValue: account } = element('[name=account]', HTMLInputElement);

function showReceipt(text: string, tone: 'done' | 'alarm'): void {
  element('#receipt', HTMLElement).className = `wide ${tone}`;
  show('#receipt', text);
}

async function showLedger(): Promise<void> {
  const { payee, status } = (await (await fetch(`${setup.base}/ledger`)).json()) as Payment;
  const lost = status === 'paid' && payee.account !== account;
  element('#ledger', HTMLElement).className = lost ? 'bad' : 'good';
  show('#ledger', `In the bank’s books: ${status}, ${payee.name}, ${payee.account}.`);
  if (status === 'rejected') showReceipt('Payment cancelled.', 'alarm');
  else if (!phone.hidden) showReceipt('Payment approved.', 'done');
}

async function pay(): Promise<void> {
  const answer = await fetch(`${setup.base}/pay`, {
    method: 'POST',
    body: new URLSearchParams({ account }),
  });
  if (!answer.ok) return showReceipt('The payment was not made.', 'alarm');
  const { payee, status } = (await answer.json()) as Payment;
  showReceipt(status === 'held' ? 'Confirm on your phone.' : `Paid to ${payee.name}.`, 'done');
  if (status !== 'held') return showLedger();
  phone.hidden = false;
  phone.src = phone.dataset.src ?? '';
}

element('form', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  void pay();
});
window.addEventListener('message', ({ source, data }) => {
  if (source === phone.contentWindow && data === 'answered') void showLedger();
});

if (!(await loadScript(document.body.dataset.addOn))) signal('no-script');
await move('pay');
