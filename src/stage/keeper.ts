import { MachineError, messageOf } from '../core/errors';
import { within } from '../core/waiting';
import { moveOut, tabOf, type Connection, type Home } from './connection';
import type { Driver } from './driver';
import { START_MS } from './first-tab';
import { openBrowser, type BrowserSession, type BrowserSource } from './launch';
import { watchPageLoads } from './page-loads';
import { GONE, explainFailure, firstLine, inTime } from './refusals';

const CLOSE_MS = 6000;
const LOST = 'The browser was closed, crashed or froze.';

const ignore = (): undefined => undefined;

interface Tenant {
  events: Driver['events'];
  isVisiting: () => boolean;
  /** Sets a new browser up for the show. */
  settle: (connection: Connection) => Promise<void>;
}

/** Keeps one browser for a driver: opens it, notices its loss, and lets it go. */
export class Keeper {
  connection?: Connection;
  #opening: Promise<void> = Promise.resolve();

  constructor(
    private readonly source: BrowserSource,
    private readonly home: Home,
    private readonly tenant: Tenant,
  ) {}

  /** A presenter's move can ask again while a browser is starting, and must not get a second one. */
  reopen(): Promise<void> {
    const opened = this.#opening.then(async () => {
      if (this.connection && !this.connection.lost) return;
      await this.#disconnect();
      await this.#connect();
    });
    this.#opening = opened.catch(ignore);
    return opened;
  }

  /** A browser that is still starting must not be left behind, nor keep the report from being written. */
  close(): Promise<void> {
    const closed = this.#opening.then(() => this.#disconnect());
    return within(closed, CLOSE_MS, '').catch(ignore);
  }

  lose(connection: Connection, frozen = connection.watchdog.hasCutOff): void {
    if (connection !== this.connection || connection.lost) return;
    connection.lost = true;
    this.tenant.events.emit({ type: 'lost', frozen });
  }

  async use<T>(action: (connection: Connection) => Promise<T>): Promise<T> {
    const { connection } = this;
    if (!connection || connection.lost) throw new MachineError(LOST);
    // A picture of the toy tab may still be under way when that tab is closed.
    const { toy } = connection;
    try {
      return await action(connection);
    } catch (error) {
      // The failure can arrive before the event does, and must not pass for the step's own.
      if (GONE.test(messageOf(error)) && !toy && !connection.toy) {
        this.lose(connection);
        throw new MachineError(LOST);
      }
      throw error instanceof MachineError ? error : new Error(firstLine(error), { cause: error });
    }
  }

  async #connect(): Promise<void> {
    const session = await openBrowser(
      this.source,
      watchPageLoads((stopped) => this.tenant.events.emit(stopped)),
    );
    await inTime(this.#take(session), START_MS).catch(async (error: unknown) => {
      await this.#disconnect(session);
      throw explainFailure('The browser did not get ready', error);
    });
  }

  async #take(session: BrowserSession): Promise<void> {
    const { events, isVisiting, settle } = this.tenant;
    const connection = {
      ...session,
      ...(await tabOf(session.page, events, isVisiting)),
      lost: false,
    };
    this.connection = connection;
    const lose = (): void => this.lose(connection);
    session.page.on('close', lose).on('crash', lose);
    await settle(connection);
  }

  async #disconnect(unready?: BrowserSession): Promise<void> {
    const connection = this.connection ?? unready;
    this.connection = undefined;
    if (connection) await moveOut(connection, this.home, 'attach' in this.source);
  }
}
