import { move } from '../../kit/moves';
import { element, show, signal } from '../../kit/page';
import { embed, heardFrom } from '../../kit/permission/embed';
import type { Seen } from './tray';

const TRIES = 3;
const LOST_MS = 8000;
const own = element('#own', HTMLIFrameElement);
const foreign = element('#foreign', HTMLIFrameElement);
let lost: ReturnType<typeof setTimeout> | undefined;
let endedOver: Element | null | undefined;

/** The event's position is measured in its view, which in Chromium is the frame that it ends over. */
function frameUnder({ view, clientX, clientY }: DragEvent): Element | null | undefined {
  return view === window
    ? document.elementFromPoint(clientX, clientY)
    : [own, foreign].find(({ contentWindow }) => contentWindow === view);
}

for (const card of document.querySelectorAll('article')) {
  card.addEventListener('dragstart', ({ dataTransfer }) => {
    dataTransfer?.setData('application/x-deal', card.dataset.record ?? '');
    // A real drag always ends with dragend. An automated one that enters another process does not.
    if (navigator.webdriver) lost = setTimeout(() => signal('lost'), LOST_MS);
  });
  card.addEventListener('dragend', (event) => {
    endedOver = frameUnder(event);
    clearTimeout(lost);
  });
}
// Nothing in this page cancels a drag. A policy may, before or after this listener.
window.addEventListener(
  'dragstart',
  (event) => void setTimeout(() => event.defaultPrevented && signal('cancelled')),
  true,
);

/** The tray is asked, because `dropEffect` reads the same after Esc as after a refusal. */
function seenBy(tray: HTMLIFrameElement): Promise<Seen> {
  const { port1, port2 } = new MessageChannel();
  tray.contentWindow?.postMessage('seen?', '*', [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data as Seen)));
}

async function dragTo(name: string, tray: HTMLIFrameElement): Promise<Seen | 'missed'> {
  for (let tries = 1; ; tries += 1) {
    await move(name);
    const seen = await seenBy(tray);
    const ending = endedOver === tray ? seen : 'missed';
    if (ending === 'accepted' || ending === 'refused' || tries === TRIES) return ending;
  }
}

async function play(): Promise<void> {
  const filed = heardFrom(own, 'dropped');
  await Promise.all([embed(own), embed(foreign)]);
  const control = await dragTo('file', own);
  if (control !== 'accepted') return signal(control === 'refused' ? 'no-control' : control);
  await filed;
  const attack = await dragTo('share', foreign);
  if (attack === 'refused')
    show('.done', 'The browser would not drop the card into a frame from another origin.');
  if (attack !== 'accepted') signal(attack);
}

await play();
