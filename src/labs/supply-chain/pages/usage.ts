import { loadScript } from '../../kit/load-script';
import { move } from '../../kit/moves';
import { element, show, signal, tell } from '../../kit/page';

const { library = '', integrity = '', visit } = document.body.dataset;
const shortened = (hash: string): string => `${hash.slice(0, 22)}…`;

function conclude(text: string, className = ''): void {
  Object.assign(element('#result', HTMLElement), { textContent: text, className });
}

/** Fetches the file as data, which runs nothing. */
async function hashOfLibrary(): Promise<string> {
  const response = await fetch(library).catch(() => undefined);
  if (!response?.ok) return '';
  const digest = await crypto.subtle.digest('SHA-384', await response.arrayBuffer());
  return `sha384-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

async function explainFailure(): Promise<void> {
  const arrived = await hashOfLibrary();
  if (arrived) {
    show('#arrived', shortened(arrived));
    show('#arrival');
  }
  const answer = await tell('script-failed', arrived);
  if (answer?.ok && (await answer.json()) === true)
    conclude('The hashes differ, so the browser ran none of it.', 'good');
  else conclude('The script did not load.');
}

element('button', HTMLButtonElement).addEventListener('click', () => {
  void tell('a-week-passes').then(() => location.reload());
});
document.addEventListener('library-finished', () => {
  conclude('The chart looks the same, but the script now reads your account code too.', 'bad');
  signal('sent');
});

if (integrity) show('#pinned', shortened(integrity));
if (visit === 'later') show('#when', 'A week later');

if (!(await loadScript(library, { integrity, crossOrigin: 'anonymous' }))) await explainFailure();
else if (visit === 'first') {
  conclude('The reviewed script ran. It draws bars, and nothing else.', 'good');
  show('button');
  await move('return');
}
