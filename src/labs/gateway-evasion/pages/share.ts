import { loadScript } from '../../kit/load-script';
import { move } from '../../kit/moves';
import { element, pause, setup, show, signal } from '../../kit/page';

const { parts, guard } = document.body.dataset;
const log = element('ol', HTMLOListElement);

function note(text: string, className = ''): void {
  log.append(Object.assign(document.createElement('li'), { textContent: text, className }));
  if (log.children.length > 6) log.firstElementChild?.remove();
}

async function transfer(label: string, path: string): Promise<string | undefined> {
  const response = await fetch(`${setup.base}/${path}`).catch(() => undefined);
  if (response?.ok) {
    note(`${label}: nothing found`);
    return response.text();
  }
  if (response?.status === 403) note(`${label}: marker found, stopped`, 'good');
  else {
    note(`${label}: did not arrive`);
    signal('no-file');
  }
  return undefined;
}

function handedOver(): void {
  note('The page handed the finished file to the browser. The gateway never saw it.', 'bad');
  signal('handed-over');
}

function save(text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = `invoice-${text.split('\n')[0]}.txt`;
  link.addEventListener('inspected', (event) => {
    if ((event as CustomEvent<boolean>).detail) handedOver();
    else note('Download check: the finished file was held, and not saved', 'good');
  });
  document.body.append(link);
  if (link.dispatchEvent(new MouseEvent('click', { cancelable: true }))) handedOver();
}

async function downloadWhole(): Promise<void> {
  const file = await transfer('Whole file', 'file');
  if (file !== undefined) return save(file);
  if (!element('#other-way', HTMLElement).hidden) return;
  show('#other-way');
  await move('parts');
}

// #region attack
// No part matches the signature. The file first exists here, behind the gateway.
async function downloadInParts(): Promise<void> {
  let file = '';
  for (let number = 1; number <= Number(parts); number += 1) {
    const part = await transfer(`Part ${number}`, `part?number=${number}`);
    if (part === undefined) return;
    file += part;
    await pause(350);
  }
  save(file);
}
// #endregion

if (guard && !(await loadScript(guard))) signal('no-guard');
else {
  element('[data-move=whole]', HTMLElement).addEventListener('click', () => void downloadWhole());
  element('[data-move=parts]', HTMLElement).addEventListener('click', () => void downloadInParts());
  await move('whole');
}
