import { Listeners } from '../core/listeners';
import type { StoreData } from '../store/schema';
import type { Store } from '../store/store';

/** A server's copy of the store, which follows the file and outlives damage to it. */
export class LiveStore {
  readonly changes = new Listeners();
  readonly faults = new Listeners<unknown>();
  readonly close: () => void;
  #data: StoreData;
  #reading: Promise<void> = Promise.resolve();

  static async open(store: Store): Promise<LiveStore> {
    const live = new LiveStore(store, await store.read());
    // A change may have landed between that read and the start of the watch.
    await live.refresh();
    return live;
  }

  private constructor(
    private readonly store: Store,
    data: StoreData,
  ) {
    this.#data = data;
    this.close = store.watch(() => void this.refresh());
  }

  get data(): StoreData {
    return this.#data;
  }

  get folder(): string {
    return this.store.folder;
  }

  read(): Promise<StoreData> {
    return this.store.read();
  }

  /** When it resolves, the next request sees the change. */
  async mutate(change: (data: StoreData) => void): Promise<StoreData> {
    const data = await this.store.mutate(change);
    await this.refresh();
    return data;
  }

  /** Reads take turns, so that a slow one cannot bring back older data. */
  refresh(): Promise<void> {
    this.#reading = this.#reading.then(async () => {
      try {
        this.#data = await this.store.read();
        this.changes.emit();
      } catch (error) {
        this.faults.emit(error);
      }
    });
    return this.#reading;
  }
}
