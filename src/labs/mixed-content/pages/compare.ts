import { move } from '../../kit/moves';
import { element, show, signal } from '../../kit/page';

/** Short of the run's deadline, in case a proxy swallows the request. */
const PATIENCE_MS = 8000;
const { ping = '', unmapped = '' } = document.body.dataset;

const reaches = (address: string, mode: RequestMode): Promise<boolean> =>
  fetch(address, { mode, signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    () => true,
    () => false,
  );

async function obstacle(): Promise<string | undefined> {
  // This comes first, so that a browser without our host rules never looks up a .test name.
  if (await reaches(unmapped, 'no-cors')) return 'unmapped';
  return (await reaches(ping, 'cors')) ? undefined : 'no-https';
}

/** Resolves once the page in that pane has its script, or has been refused it. */
function offer(scheme: string): Promise<void> {
  const frame = element(`#${scheme}`, HTMLIFrameElement);
  const button = element(`[data-move=${scheme}]`, HTMLButtonElement);
  button.disabled = false;
  button.addEventListener('click', () => (frame.src = frame.dataset.page ?? ''));
  return new Promise((resolve) =>
    window.addEventListener('message', ({ source }) => source === frame.contentWindow && resolve()),
  );
}

const trouble = await obstacle();
if (trouble) {
  show('.alarm');
  signal(trouble);
} else {
  for (const scheme of ['http', 'https']) await Promise.all([offer(scheme), move(scheme)]);
}
