import { move } from '../../kit/moves';
import { element, sendOut, show, signal, tell } from '../../kit/page';

/** With no route to try, a browser may never say that it has finished. */
const GATHER_MS = 5000;

async function localAddresses(): Promise<string[]> {
  const found = new Set<string>();
  // #region attack
  // No server and no other party: an offer alone makes the browser list its addresses.
  const call = new RTCPeerConnection({ iceServers: [] });
  call.createDataChannel('');
  call.addEventListener('icecandidate', ({ candidate }) => {
    const address = candidate?.candidate.split(' ')[4];
    if (address) found.add(address);
  });
  // #endregion
  try {
    await new Promise<void>((resolve, reject) => {
      call.addEventListener('icecandidate', ({ candidate }) => candidate ?? resolve());
      setTimeout(resolve, GATHER_MS);
      call.setLocalDescription().catch(reject);
    });
  } finally {
    call.close();
  }
  return [...found];
}

function conclude(ending: string, finding: string): void {
  show('#finding', finding);
  show('[role=status]');
  signal(ending);
}

async function check(): Promise<void> {
  const { marker = '', collect } = document.body.dataset;
  await tell('signal/gathering');
  const addresses = await localAddresses().catch(() => undefined);
  if (!addresses) return conclude('unsupported', 'This browser cannot make calls.');
  if (addresses.length === 0) return conclude('none', 'The browser listed no address.');
  show('pre', addresses.join('\n'));
  if (addresses.every((address) => address.endsWith('.local')))
    return conclude('masked', 'The page asked for your addresses, and got only random names:');
  await sendOut(collect, marker);
  conclude('sent', 'The page can read your local addresses. They are shown only here:');
}

element('button', HTMLButtonElement).addEventListener('click', () => void check());
await move('check');
