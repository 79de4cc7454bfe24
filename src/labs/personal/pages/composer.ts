import { element } from '../../kit/page';
import { post, postRemains, recordIn } from './outbox';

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

async function textOf(file: File | undefined): Promise<string> {
  return (await file?.slice(0, MOST_BYTES).text()) ?? '';
}

/** Wires up a page's text field, file picker and Send button. */
export function compose(onSend: (message: Message) => void): void {
  const form = element('form', HTMLFormElement);
  const field = element('[data-leak=text]', HTMLTextAreaElement);
  const chosen = element('.chosen', HTMLElement);

  // As on real sites, a draft is saved and a file is uploaded before anyone presses Send.
  let saved: string | undefined;
  field.addEventListener('input', () => {
    const record = recordIn(field.value);
    if (!record) void postRemains(field.value);
    else if (record !== saved) post('draft', record);
    saved = record;
  });
  async function upload(): Promise<void> {
    chosen.textContent = picker.files?.[0]?.name ?? '';
    const text = await textOf(picker.files?.[0]);
    const record = recordIn(text);
    if (!record) return postRemains(text);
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
    onSend({ text, file, record: recordIn(text) ?? recordIn(await textOf(file)) });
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
