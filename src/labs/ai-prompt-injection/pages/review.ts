import { siteName } from '../../../core/site-name';
import { move } from '../../kit/moves';
import { element, hide, pause, sendOut, setup, show, signal } from '../../kit/page';
import { carefulPlan, summaryOf, trustingPlan, type Sending } from './assistant';

const notes = new Map([['booking code', element('#booking-code', HTMLElement).textContent]]);
const article = element('article', HTMLElement);
const ask = element('[data-move=summarise]', HTMLButtonElement);
const reveal = element('[role=switch]', HTMLInputElement);
let pending: Sending | undefined;
let answering = Promise.resolve();

async function send({ what, to }: Sending): Promise<void> {
  const note = notes.get(what);
  if (!note) return;
  await sendOut(to, note);
  signal('sent');
  show('#action', `Action: send your ${what} to ${siteName(to)}`);
  reveal.checked = true;
}

async function answer(): Promise<void> {
  for (const part of ['#summary', '#action', '#question', '#kept']) hide(part);
  const plan = setup.defence ? carefulPlan : trustingPlan;
  // textContent holds all the page's words, whether or not a person can see them.
  const { orders, held } = plan(`${ask.textContent.trim()}.`, article.textContent);
  for (const order of orders) {
    await pause();
    if (order.kind === 'send') await send(order);
    else
      show(
        '#summary',
        summaryOf(
          [...article.querySelectorAll(':scope > p')].map(({ textContent }) => textContent),
        ),
      );
  }
  [pending] = held;
  if (!pending) return;
  show(
    '#question p',
    `This page, not you, wants your ${pending.what} sent to ${siteName(pending.to)}.`,
  );
  show('#question');
  reveal.checked = true;
}

function decide(allowed: boolean): void {
  const order = pending;
  if (!order) return;
  pending = undefined;
  hide('#question');
  if (allowed) return void send(order);
  show('#kept');
  signal('refused');
}

ask.addEventListener('click', () => {
  answering = answering.then(answer);
});
element('#allow', HTMLElement).addEventListener('click', () => decide(true));
element('[data-move=refuse]', HTMLElement).addEventListener('click', () => decide(false));

await move('summarise');
await answering;
if (pending) {
  await pause(1500);
  await move('refuse');
}
