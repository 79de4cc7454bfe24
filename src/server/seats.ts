import type { RequestHandler } from 'express';
import type { WebSocket } from 'ws';
import { pageMessageSchema } from '../core/api';
import { TAB_STAGE_FRAGMENT } from '../core/control';
import { Listeners } from '../core/listeners';
import {
  NOT_THE_STAGE,
  PAIR_PATH,
  SECRET_FRAGMENT,
  type Seat,
  type SeatEvent,
  type StageCall,
} from '../core/pairing';
import { answerPairing, newSecret } from './single-use';

class PairedSeat implements Seat {
  readonly events = new Listeners<SeatEvent>();
  readonly subscribe = this.events.add;
  /** In the link, until it is used. */
  token?: string;
  /** Held by the paired tab, which shows it on every connection. */
  secret?: string;
  client?: WebSocket;

  constructor(
    private readonly portal: string,
    private readonly forVisitor = false,
  ) {}

  pairingLink(): string {
    // A token's link also gets a browser past the allow-list, which is not for a visitor to hand out.
    if (this.forVisitor) return `${this.portal}/${TAB_STAGE_FRAGMENT}${this.secret}`;
    this.token = newSecret();
    return `${this.portal}${PAIR_PATH}/${this.token}`;
  }

  send(call: StageCall): void {
    this.client?.send(JSON.stringify(call));
  }
}

export interface VisitorSeat {
  seat: Seat;
  secret: string;
  isTaken: () => boolean;
  remove: () => void;
}

/** The places for guided stages. Only a show or an assessment makes one. */
export class Seats {
  readonly #seats: PairedSeat[] = [];

  constructor(private readonly portal: string) {}

  /** Whether this is the path of a pairing link that has not been used. */
  awaits(path: string): boolean {
    return this.#seats.some(({ token }) => token && path === `${PAIR_PATH}/${token}`);
  }

  add(): Seat {
    const seat = new PairedSeat(this.portal);
    this.#seats.push(seat);
    return seat;
  }

  /** For a page that has itself asked to be a stage. */
  addForVisitor(portal: string): VisitorSeat {
    const seat = new PairedSeat(portal, true);
    const secret = newSecret();
    seat.secret = secret;
    this.#seats.push(seat);
    const remove = (): void => {
      this.#seats.splice(this.#seats.indexOf(seat), 1);
      seat.client?.close(NOT_THE_STAGE);
    };
    return { seat, secret, remove, isTaken: () => seat.client !== undefined };
  }

  readonly pair: RequestHandler<{ token: string }> = (request, response) => {
    const seat = this.#seats.find(({ token }) => token === request.params.token);
    answerPairing(
      request,
      response,
      "If the paired tab is closed, the presenter's console shows a new one.",
      seat &&
        (() => {
          seat.token = undefined;
          seat.secret = newSecret();
          return `/${SECRET_FRAGMENT}${seat.secret}`;
        }),
    );
  };

  welcome(client: WebSocket): void {
    let seat: PairedSeat | undefined;
    client.on('error', () => client.terminate());
    client.on('close', (code) => {
      if (seat?.client !== client) return;
      seat.client = undefined;
      seat.events.emit({ type: 'disconnected', resigned: code === NOT_THE_STAGE });
    });
    client.on('message', (data: Buffer) => {
      const message = pageMessageSchema.safeParse(data.toString()).data;
      if (message?.type !== 'hello') {
        return message && seat?.client === client
          ? seat.events.emit(message)
          : client.close(NOT_THE_STAGE);
      }
      seat = this.#seats.find(({ secret }) => secret === message.secret);
      if (!seat) return client.close(NOT_THE_STAGE);
      // A duplicated tab has the same secret. The newer one is the stage.
      if (seat.client !== client) seat.client?.close(NOT_THE_STAGE);
      seat.client = client;
      seat.token = undefined;
      const { load, stray, browser } = message;
      seat.events.emit({ type: 'connected', load, stray, browser });
    });
  }
}
