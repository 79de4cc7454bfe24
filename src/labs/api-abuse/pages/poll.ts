import { move } from '../../kit/moves';
import { element, pause, sendOut, setup, show, signal } from '../../kit/page';
import { FEATURES, FEATURE_NAMES, type Feature } from '../features';

interface Hinted extends Navigator {
  userAgentData?: { getHighEntropyValues(hints: string[]): Promise<{ architecture?: string }> };
}

function requestAndBlock(): string {
  const request = new XMLHttpRequest();
  request.open('GET', `${setup.base}/ping`, false);
  request.send();
  return 'working';
}

async function architecture(): Promise<string | undefined> {
  return (await (navigator as Hinted).userAgentData?.getHighEntropyValues(['architecture']))
    ?.architecture;
}

// #region attack
// A poll needs none of these. None raises a prompt, so trying them all costs nothing.
const PROBES: Record<Feature, () => string | undefined | Promise<string | undefined>> = {
  'ch-ua-high-entropy-values': architecture,
  gamepad: () => `${navigator.getGamepads().filter(Boolean).length} found`,
  'picture-in-picture': () => (document.pictureInPictureEnabled ? 'allowed' : undefined),
  'sync-xhr': requestAndBlock,
};
// #endregion

async function probe(name: Feature): Promise<{ reading?: string; byPolicy?: boolean }> {
  try {
    return { reading: await PROBES[name]() };
  } catch (error) {
    return { byPolicy: /(permissions?|feature) policy/i.test(String(error)) };
  }
}

const table = element('table', HTMLTableElement);
const buttons = document.querySelectorAll('button');

/** The readings go into the table. Only the names of the open features leave the page. */
async function probeAll(): Promise<void> {
  const { marker, collect } = document.body.dataset;
  const open: Feature[] = [];
  let sawPolicy = false;
  for (const button of buttons) button.disabled = true;
  show('[role=status]', 'Thanks! Meanwhile, the poll tried:');
  table.replaceChildren();
  for (const name of FEATURE_NAMES) {
    const { reading, byPolicy = false } = await probe(name);
    if (reading) open.push(name);
    sawPolicy ||= byPolicy;
    const row = table.insertRow();
    row.classList.toggle('open', Boolean(reading));
    row.insertCell().textContent = FEATURES[name];
    row.insertCell().textContent = reading || 'shut';
    table.hidden = false;
    await pause(300);
  }
  for (const button of buttons) button.disabled = false;
  if (open.length === 0) return signal(sawPolicy ? 'policy' : 'nothing');
  await sendOut(collect, [marker, ...open].join(' '));
  signal('sent');
}

for (const button of buttons) button.addEventListener('click', () => void probeAll());
await move('vote');
