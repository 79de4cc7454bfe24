import { move } from '../../kit/moves';
import { element, show, signal } from '../../kit/page';
import { embed, heardFrom } from '../../kit/permission/embed';

const TRIES = 3;
const LOST_MS = 8000;
const own = element('#own', HTMLIFrameElement);
const foreign = element('#foreign', HTMLIFrameElement);
let lost: ReturnType<typeof setTimeout> | undefined;
let end: { over?: Element | null; accepted: boolean } = { accepted: false };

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
    end = { over: frameUnder(event), accepted: event.dataTransfer?.dropEffect !== 'none' };
    clearTimeout(lost);
  });
}
// Nothing in this page cancels a drag. A policy may, before or after this listener.
window.addEventListener(
  'dragstart',
  (event) => void setTimeout(() => event.defaultPrevented && signal('cancelled')),
  true,
);

async function dragTo(
  name: string,
  tray: HTMLIFrameElement,
): Promise<'accepted' | 'refused' | 'missed'> {
  for (let tries = 0; tries < TRIES; tries += 1) {
    await move(name);
    if (end.over === tray) return end.accepted ? 'accepted' : 'refused';
  }
  return 'missed';
}

async function play(): Promise<void> {
  const filed = heardFrom(own, 'dropped');
  await Promise.all([embed(own), embed(foreign)]);
  const control = await dragTo('file', own);
  if (control !== 'accepted') return signal(control === 'missed' ? control : 'no-control');
  await filed;
  const attack = await dragTo('share', foreign);
  if (attack === 'refused')
    show('.done', 'The browser would not drop the card into a frame from another origin.');
  if (attack !== 'accepted') signal(attack);
}

await play();
