import { openIn } from '../../kit/lookalike/pane';
import { move } from '../../kit/moves';
import { element, pause, show } from '../../kit/page';

const all = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(selector),
];
const pane = element('.pane', HTMLElement);
const pixel = new Image();

function read(id: string | undefined): void {
  for (const message of all('article')) message.hidden = message.id !== id;
  for (const row of all('[data-opens]')) row.ariaCurrent = String(row.dataset.opens === id);
  if (id !== 'lure') return;
  element('[data-opens=lure]', HTMLElement).classList.remove('unread');
  // #region attack
  // An invisible picture tells the sender that the message was opened.
  pixel.src = document.body.dataset.pixel ?? '';
  // #endregion
}

function score(): void {
  show('#score', `${all('.spotted').length} of ${all('[data-flag]').length} red flags.`);
}

for (const row of all('[data-opens]')) row.addEventListener('click', () => read(row.dataset.opens));
for (const flag of all('[data-flag]'))
  flag.addEventListener('click', () => {
    flag.classList.add('spotted');
    show('#why', flag.dataset.flag);
    score();
  });
for (const link of document.querySelectorAll('a'))
  link.addEventListener('click', (event) => {
    event.preventDefault();
    openIn(pane, link.href);
  });
element('#back', HTMLElement).addEventListener('click', () => {
  pane.hidden = true;
  pane.querySelector('iframe')?.remove();
});
score();

await move('open');
await pause(1800);
await move('follow');
