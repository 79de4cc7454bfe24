import { element } from '../../kit/page';
import { addTo, compose, picker } from './composer';

compose(({ text, file }) => {
  const size = file?.size ?? text.length;
  addTo(
    element('.rows', HTMLElement),
    'new',
    ['name', file?.name ?? 'Note.txt'],
    ['muted', `${size} bytes`],
    ['muted', 'Anyone with the link'],
  );
});

const zone = element('form', HTMLFormElement);
zone.addEventListener('dragover', (event) => event.preventDefault());
zone.addEventListener('drop', (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  picker.files = event.dataTransfer.files;
  picker.dispatchEvent(new Event('change', { bubbles: true }));
});
