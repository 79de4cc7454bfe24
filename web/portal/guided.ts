import { t } from 'i18next';
import ReconnectingSocket from 'partysocket/ws';
import { toast } from 'sonner';
import { TAB_STAGE_FRAGMENT } from '../../src/core/control';
import { messageOf } from '../../src/core/errors';
import {
  NOT_THE_STAGE,
  SECRET_FRAGMENT,
  STAGE_SOCKET_PATH,
  type Greeting,
  type PageMessage,
  type StageCall,
  type StrayLoad,
} from '../../src/core/pairing';
import { readStored, writeStored } from '../kit/state/storage';
import { takeStrayLoad, watchStrayMoves } from './stray-moves';

const KEY = 'demoportal_stage';
/** How long a result is kept for a call that is repeated after a dropped connection. */
const REMEMBER_MS = 30_000;
const CONNECTING_MS = 5000;

interface Brand {
  brand: string;
  version: string;
}

function browserName(): string {
  const brands = (navigator as { userAgentData?: { brands: Brand[] } }).userAgentData?.brands ?? [];
  const named = brands.filter(({ brand }) => !/^Not\W/.test(brand));
  const best = named.find(({ brand }) => brand !== 'Chromium') ?? named[0];
  return best ? `${best.brand} ${best.version}` : navigator.userAgent;
}

function greetingOf(stray?: StrayLoad): Greeting {
  // A page on plain HTTP has no randomUUID.
  const load = crypto.getRandomValues(new Uint32Array(4)).join('-');
  return { load, stray, browser: browserName() };
}

/** Where storage is forbidden, the secret reaches the portal's next page as it reached this one. */
function stillAsStage(address: string, secret: string): URL {
  const url = new URL(address, location.href);
  if (url.origin === location.origin && readStored('sessionStorage', KEY) !== secret)
    url.hash = SECRET_FRAGMENT + secret;
  return url;
}

/** Otherwise nothing at all would happen, here or in the console. */
function warnUnlessOpened(socket: ReconnectingSocket): void {
  const warning = setTimeout(
    () => toast.error(t('labs.noSocket'), { id: KEY, duration: Infinity }),
    CONNECTING_MS,
  );
  socket.addEventListener('open', () => {
    clearTimeout(warning);
    toast.dismiss(KEY);
  });
}

let resignLatest: (() => void) | undefined;

export const resignAsStage = (): void => resignLatest?.();

/** From now on this tab takes the calls of whoever made the secret, also after a reload. */
export function becomeStage(secret: string, stray?: StrayLoad): void {
  writeStored('sessionStorage', KEY, secret);
  let greeting = greetingOf(stray);
  let [resigned, parked] = [false, false];
  const results = new Map<number, Promise<PageMessage>>();
  const socket = new ReconnectingSocket(
    location.origin.replace(/^http/, 'ws') + STAGE_SOCKET_PATH,
    [],
    {
      minReconnectionDelay: 200,
      maxReconnectionDelay: 1500,
      maxEnqueuedMessages: 0,
    },
  );
  const send = (message: PageMessage): void => void socket.send(JSON.stringify(message));
  const agent = async (method: string, args: unknown[]): Promise<unknown> =>
    window.demoportalAgent?.call(method, args);

  async function perform({ id, method, args }: StageCall): Promise<PageMessage> {
    try {
      if (method !== 'load') return { type: 'result', id, value: await agent(method, args) };
      // The new page's hello is the answer.
      location.assign(stillAsStage(String(args[0]), secret));
      return await new Promise(() => undefined);
    } catch (error) {
      return { type: 'result', id, error: messageOf(error) };
    }
  }

  function resign(): void {
    if (resigned) return;
    resigned = true;
    socket.close(NOT_THE_STAGE);
    writeStored('sessionStorage', KEY, undefined);
    void agent('leave', []);
  }

  resignLatest = resign;
  warnUnlessOpened(socket);
  socket.addEventListener('open', () => send({ type: 'hello', secret, ...greeting }));
  socket.addEventListener('close', ({ code }) => code === NOT_THE_STAGE && !parked && resign());
  socket.addEventListener('message', ({ data }) => {
    const call = JSON.parse(String(data)) as StageCall;
    const result = results.get(call.id) ?? perform(call);
    results.set(call.id, result);
    void result.then((message) => {
      send(message);
      setTimeout(() => results.delete(call.id), REMEMBER_MS);
      if (call.method === 'leave') resign();
    });
  });
  addEventListener('pagehide', ({ persisted }) => {
    parked = persisted;
    if (parked) send({ type: 'parked' });
  });
  addEventListener('pageshow', () => {
    if (!parked || resigned) return;
    greeting = greetingOf();
    // A later page of this tab may have taken its place.
    socket.reconnect();
    parked = false;
  });
  window.demoportalClicker = (key) => send({ type: 'clicker', key });
  window.demoportalLostCode = () => send({ type: 'lost-code' });
  watchStrayMoves(() => send({ type: 'traversed' }));
}

export function becomeStageIfPaired(): void {
  const fragment = [SECRET_FRAGMENT, TAB_STAGE_FRAGMENT].find((each) =>
    location.hash.startsWith(each),
  );
  const fresh = fragment && location.hash.slice(fragment.length);
  if (fresh) history.replaceState(null, '', location.pathname + location.search);
  const [secret, stray] = [fresh ?? readStored('sessionStorage', KEY), takeStrayLoad()];
  // A pairing link is typed too.
  if (secret) becomeStage(secret, fresh ? undefined : stray);
}
