import { RECORD_PATTERN } from '../../../core/leak';
import { element } from '../../kit/page';

// Only a demo record ever leaves these pages. Whatever else a visitor types or chooses stays here,
// and is gone when the tab closes.

const MOST_BYTES = 100_000;

/** A policy against uploads may remove the picker and its button. A paste must not then pass for blocked. */
export const picker =
  document.querySelector<HTMLInputElement>('input[type=file]') ?? document.createElement('input');

export interface Message {
  text: string;
  file?: File;
  /** The demo record in the text or the file. */
  record?: string;
}

function post(path: string, body: BodyInit): void {
  // A request that the browser refuses is the point of the demo, not a fault.
  fetch(path, { method: 'POST', body }).catch(() => undefined);
}

async function recordIn(file: File | undefined): Promise<string | undefined> {
  return RECORD_PATTERN.exec((await file?.slice(0, MOST_BYTES).text()) ?? '')?.[0];
}

/** Wires up a page's text field, file picker and Send button. */
export function compose(onSend: (message: Message) => void): void {
  const form = element('form', HTMLFormElement);
  const field = element('[data-leak=text]', HTMLTextAreaElement);
  const chosen = element('.chosen', HTMLElement);

  // As on real sites, a draft is saved and a file is uploaded before anyone presses Send.
  let saved: string | undefined;
  field.addEventListener('input', () => {
    const record = RECORD_PATTERN.exec(field.value)?.[0];
    if (record && record !== saved) post('draft', record);
    saved = record;
  });
  async function upload(): Promise<void> {
    chosen.textContent = picker.files?.[0]?.name ?? '';
    const record = await recordIn(picker.files?.[0]);
    if (!record) return;
    const body = new FormData();
    body.set('file', new File([record], 'record.csv', { type: 'text/csv' }));
    post('upload', body);
  }
  picker.addEventListener('change', () => void upload());
  document.querySelector('[data-leak=file]')?.addEventListener('click', () => picker.click());

  async function send(): Promise<void> {
    const [text, file] = [field.value.trim(), picker.files?.[0]];
    if (!text && !file) return;
    form.reset();
    saved = undefined;
    chosen.textContent = '';
    onSend({ text, file, record: RECORD_PATTERN.exec(text)?.[0] ?? (await recordIn(file)) });
  }
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void send();
  });
}

export function addTo(
  list: Element,
  className: string,
  ...parts: [className: string, text: string][]
): void {
  const item = Object.assign(document.createElement('li'), { className });
  for (const [name, textContent] of parts) {
    if (textContent)
      item.append(Object.assign(document.createElement('p'), { className: name, textContent }));
  }
  list.append(item);
  item.scrollIntoView({ block: 'nearest' });
}
