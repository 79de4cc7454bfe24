import { sendOut, show, signal, tell } from '../../kit/page';
import { tellHost } from '../../kit/permission/embed';

// Both trays are this page, so that their origin is the only difference. The outsider's has a drop box.
const { marker = '', collect } = document.body.dataset;

async function take(record: string): Promise<void> {
  if (!record) return;
  const key = record.includes(marker) ? marker : '';
  show('[role=status]', `The card carried ${record}`);
  if (!collect) {
    await tell('signal/dropped', key);
    return tellHost('dropped');
  }
  if (!key) return signal('no-key');
  if (navigator.webdriver) return signal('automated');
  await sendOut(collect, key);
  signal('sent');
}

// #region attack
// Whatever accepts a drop gets all the data, not just what the card showed.
for (const type of ['dragenter', 'dragover'])
  document.addEventListener(type, (event) => event.preventDefault());
document.addEventListener('drop', (event) => {
  event.preventDefault();
  void take(event.dataTransfer?.getData('application/x-deal') ?? '');
});
// #endregion

/** How far the last drag got here. A browser that refuses one does not let it enter. */
export type Seen = 'refused' | 'abandoned' | 'accepted';

let seen: Seen = 'refused';
document.addEventListener('dragenter', () => (seen = 'abandoned'));
document.addEventListener('drop', () => (seen = 'accepted'));
window.addEventListener('message', ({ data, ports }) => {
  if (data !== 'seen?') return;
  ports[0]?.postMessage(seen);
  seen = 'refused';
});
tellHost('ready');
