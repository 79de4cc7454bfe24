/** The listeners to one kind of event. Unlike Node's emitter, it also works in a page. */
export class Listeners<Event = void> {
  readonly #all = new Set<(event: Event) => void>();

  readonly add = (listener: (event: Event) => void): (() => void) => {
    this.#all.add(listener);
    return () => this.#all.delete(listener);
  };

  emit(event: Event): void {
    for (const listener of this.#all) listener(event);
  }
}
