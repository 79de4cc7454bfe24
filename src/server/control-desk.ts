import { isDeepStrictEqual } from 'node:util';
import type { WebSocket } from 'ws';
import { SHOW_OVER, type ControlMessage, type ShowView } from '../core/control';
import { Listeners } from '../core/listeners';
import { type DetourChoice, type ShowCommand, type ShowHandle } from '../core/show';
import { viewOf } from '../core/show-view';

/** Changes come in bursts, and a controller needs only the last of each. */
const GATHER_MS = 30;
/** Two people who hear the same cue press within about this of each other. */
const SAME_CUE_MS = 1000;

/** Where the controllers of one show meet: it sends them its state, and passes on their commands. */
export class ControlDesk {
  readonly closings = new Listeners();
  readonly #clients = new Set<WebSocket>();
  readonly #unsubscribe: () => void;
  /** Whose command is being passed on. A move from the console or a clicker has nobody. */
  #sender?: WebSocket;
  #latest: { by?: WebSocket; at: number } = { at: 0 };
  #moves: number;
  #gathering?: NodeJS.Timeout;

  constructor(
    private readonly show: ShowHandle,
    private readonly detours: readonly DetourChoice[],
    private readonly now: () => number,
  ) {
    this.#moves = show.getState().moves;
    this.#unsubscribe = show.subscribe(() => this.#noteChange());
  }

  get attended(): boolean {
    return this.#clients.size > 0;
  }

  admit(client: WebSocket): void {
    this.#clients.add(client.on('close', () => this.#clients.delete(client)));
    tell(client, { type: 'welcome', view: this.#view, detours: this.detours });
  }

  /** `seen` is the count of moves that the controller knew of. */
  command(client: WebSocket, command: ShowCommand, seen: number): void {
    const late = this.#isLate(client, command, seen);
    tell(client, { type: 'heard', late });
    const offered =
      command.type !== 'detour' ||
      this.detours.some(({ detour }) => isDeepStrictEqual(detour, command.detour));
    if (late || !offered) return;
    this.#sender = client;
    this.show.send(command);
    this.#sender = undefined;
  }

  close(): void {
    this.#unsubscribe();
    clearTimeout(this.#gathering);
    for (const client of this.#clients) client.close(SHOW_OVER);
    this.closings.emit();
  }

  get #view(): ShowView {
    return viewOf(this.show.getState(), this.now());
  }

  /** A press is late if another hand has just made the same one. A controller's own quick presses all count. */
  #isLate(client: WebSocket, { type }: ShowCommand, seen: number): boolean {
    const { by, at } = this.#latest;
    const { moves, lastMove, phase } = this.show.getState();
    if (by === client || type !== lastMove || type === 'jump' || type === 'detour') return false;
    const underWay = phase === 'playing' || phase === 'restoring';
    return seen < moves || (underWay && this.now() - at < SAME_CUE_MS);
  }

  #noteChange(): void {
    const { moves } = this.show.getState();
    if (moves !== this.#moves) this.#latest = { by: this.#sender, at: this.now() };
    this.#moves = moves;
    if (!this.attended) return;
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      const view = this.#view;
      for (const client of this.#clients) tell(client, { type: 'view', view });
    }, GATHER_MS);
  }
}

function tell(client: WebSocket, message: ControlMessage): void {
  // A phone that has gone to sleep reads nothing. It gets the state afresh when it reconnects.
  if (client.bufferedAmount > 2_000_000) client.terminate();
  else client.send(JSON.stringify(message));
}
