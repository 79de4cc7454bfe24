import ReconnectingSocket from 'partysocket/ws';
import { create } from 'zustand';
import {
  CONTROL_FRAGMENT,
  CONTROL_SOCKET_PATH,
  NO_SUCH_SHOW,
  SHOW_OVER,
  type ControlMessage,
  type ControllerMessage,
  type ShowView,
} from '../../../src/core/control';
import type { DetourChoice, ShowCommand } from '../../../src/core/show';
import { readStored, writeStored } from '../state/storage';

const KEY = 'demoportal_control';
/** A connection that outlived a phone's sleep can look open and be dead. */
const ANSWER_MS = 2500;

export interface Control {
  status: 'none' | 'connecting' | 'live' | 'over' | 'refused';
  view?: ShowView;
  detours: readonly DetourChoice[];
  /** Add it to this device's clock to get the server's. */
  skew: number;
  /** What became of the last press, if it did not count. */
  lost?: 'late' | 'unanswered';
}

const NONE: Control = { status: 'none', view: undefined, detours: [], skew: 0, lost: undefined };

/** The one show that this tab controls. */
export const useControl = create<Control>(() => NONE);

let socket: ReconnectingSocket | undefined;
let unanswered: number | undefined;

export const heldSecret = (): string | undefined => readStored('sessionStorage', KEY);

function hear(message: ControlMessage): void {
  if (message.type === 'heard') {
    clearTimeout(unanswered);
    unanswered = undefined;
    return useControl.setState({ lost: message.late ? 'late' : undefined });
  }
  useControl.setState({
    status: 'live',
    view: message.view,
    skew: message.view.clock - Date.now(),
    ...(message.type === 'welcome' && { detours: message.detours }),
  });
}

function hangUp(): void {
  const old = socket;
  socket = undefined;
  old?.close();
  clearTimeout(unanswered);
  unanswered = undefined;
  writeStored('sessionStorage', KEY, undefined);
}

/** From now on this tab controls the show that has this secret, also after a reload. */
export function takeControl(secret: string): void {
  hangUp();
  writeStored('sessionStorage', KEY, secret);
  useControl.setState({ ...NONE, status: 'connecting' });
  // A press is never kept for later: it would move the show when nobody expects it.
  const own = new ReconnectingSocket(
    location.origin.replace(/^http/, 'ws') + CONTROL_SOCKET_PATH,
    [],
    {
      minReconnectionDelay: 200,
      maxReconnectionDelay: 1500,
      maxEnqueuedMessages: 0,
    },
  );
  socket = own;
  own.addEventListener('open', () =>
    own.send(JSON.stringify({ type: 'hello', secret } satisfies ControllerMessage)),
  );
  own.addEventListener(
    'message',
    ({ data }) => socket === own && hear(JSON.parse(String(data)) as ControlMessage),
  );
  own.addEventListener('close', ({ code }) => {
    if (socket !== own) return;
    if (code !== NO_SUCH_SHOW && code !== SHOW_OVER)
      return useControl.setState({ status: 'connecting' });
    hangUp();
    useControl.setState(({ view }) => ({
      status: code === SHOW_OVER || view ? 'over' : 'refused',
    }));
  });
}

/** Takes a secret from the address, or else picks up the show that this tab had before a reload. */
export function resumeControl(): void {
  const fresh =
    location.hash.startsWith(CONTROL_FRAGMENT) && location.hash.slice(CONTROL_FRAGMENT.length);
  if (fresh) history.replaceState(history.state, '', location.pathname + location.search);
  const secret = fresh || (!socket && heldSecret());
  if (secret) takeControl(secret);
}

// A phone that wakes may have a socket that looks open, and has missed any number of changes.
document.addEventListener('visibilitychange', () => {
  if (document.visibilityState === 'visible') socket?.reconnect();
});

export function sendCommand(command: ShowCommand): void {
  const { status, view } = useControl.getState();
  if (status !== 'live' || !view) return;
  socket?.send(
    JSON.stringify({ type: 'command', command, seen: view.moves } satisfies ControllerMessage),
  );
  unanswered ??= window.setTimeout(() => {
    unanswered = undefined;
    useControl.setState({ lost: 'unanswered' });
    socket?.reconnect();
  }, ANSWER_MS);
}
