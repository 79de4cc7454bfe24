import { move } from '../../kit/moves';
import { element, hide, sendOut, show, signal } from '../../kit/page';
import type { Fingerprint } from './badge';

// A real tracker compares ids on its server. This page does it instead, so that none leaves the browser.
const { marker = '', dropBox = '' } = document.body.dataset;
const ids = new Map<string, string>();

async function compare(): Promise<void> {
  const same = new Set(ids.values()).size === 1;
  element('#match', HTMLElement).className = same ? 'bad' : 'good';
  show('#match', same ? 'Same visitor' : 'No match');
  if (!same) return signal('differ');
  await sendOut(dropBox, marker);
  signal('sent');
}

function open(site: string): Promise<unknown> {
  const frame = element(`#${site}`, HTMLIFrameElement);
  frame.hidden = false;
  frame.src = frame.dataset.src ?? '';
  return new Promise((resolve) => frame.addEventListener('load', resolve));
}

window.addEventListener('message', ({ origin, data }) => {
  const { site, id, readings } = (data ?? {}) as Partial<Fingerprint>;
  if (origin !== new URL(dropBox).origin || !site || !id || !readings) return;
  ids.set(site, id);
  show(`#${site}-id`, id);
  show('#readings', `Made from: ${readings.join(' · ')}`);
  if (ids.size === 2) void compare();
});

const pharmacy = open('pharmacy');
element('button', HTMLButtonElement).addEventListener('click', () => {
  hide('button');
  void open('jobs');
});
await pharmacy;
if (!element('button', HTMLButtonElement).hidden) await move('visit');
