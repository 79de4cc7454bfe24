import { move } from '../../kit/moves';
import { element, hide, setup, show, signal } from '../../kit/page';

const { code, advert = '' } = document.body.dataset;
const booking = { passenger: 'Robin Ashby', code };

function note({ origin }: MessageEvent, outcome: string): void {
  element('pre', HTMLElement).append(
    `get-booking from ${origin.replace(/^\w+:\/\/|:\d+$/g, '')}: ${outcome}\n`,
  );
}

// #region vulnerable
// Meant for the site's own boarding pass, but any frame can send a message.
function answerAnyone(event: MessageEvent): void {
  event.source?.postMessage({ booking }, { targetOrigin: '*' });
  note(event, 'answered');
}
// #endregion

// #region fixed
// The browser sets event.origin, and no sender can forge it. The answer names its reader too.
function answerOwnSite(event: MessageEvent): void {
  if (event.origin !== location.origin) return ignore(event);
  event.source?.postMessage({ booking }, { targetOrigin: location.origin });
  note(event, 'answered');
}
// #endregion

function ignore(event: MessageEvent): void {
  note(event, 'ignored');
  signal('ignored', event.origin);
}

window.addEventListener('message', (event) => {
  if (event.data === 'get-booking') (setup.defence ? answerOwnSite : answerAnyone)(event);
});

const frame = (title: string, src: string): HTMLElement =>
  Object.assign(document.createElement('iframe'), { title, src });

element('button', HTMLButtonElement).addEventListener('click', () => {
  hide('#before');
  element('#frames', HTMLElement).replaceChildren(
    frame('Boarding pass', `${setup.base}/pass`),
    frame('Advertisement', advert),
  );
  show('#frames');
});
await move('check-in');
