import { RECORDING_TAB, type RecordedStep } from '../../../src/core/recording';
import { describeTarget } from '../../../src/core/target';
import { count, shorten } from '../../../src/core/text';
import { take } from '../../kit/shows/take';
import { showBar } from './bar';
import { listen, type Tape } from './listen';

const id = window.name.slice(RECORDING_TAB.length);

function caption({ verb, args }: RecordedStep): string {
  if (verb === 'click') return `click ${describeTarget(args)}`;
  const words = typeof args === 'string' ? [args] : Object.values<unknown>({ ...args });
  return `${verb} ${words.filter((each) => typeof each === 'string').join(' · ')}`;
}

/** A brand's key opens that customer's portal, and has no place in a file that is passed around. */
function address(): string {
  const query = new URLSearchParams(location.search);
  query.delete('key');
  return location.pathname + (query.size > 0 ? `?${query}` : '');
}

export function startRecorder(): void {
  function closeIfOver(): void {
    if (take.get()?.id !== id) window.close();
  }
  take.subscribe(closeIfOver);
  closeIfOver();

  const scenes = (): RecordedStep[][] => take.get()?.scenes ?? [];
  function write(next: RecordedStep[][], news?: string): void {
    if (take.get()?.id !== id) return;
    take.set({ id, scenes: next });
    const last = next.flat().at(-1);
    bar.say(news ?? `${count(next.flat().length, 'step')}${last ? ` · ${caption(last)}` : ''}`);
  }
  function changeScene(change: (steps: RecordedStep[]) => RecordedStep[]): void {
    write([...scenes().slice(0, -1), change(scenes().at(-1) ?? [])]);
  }
  const tape: Tape = {
    add: (step) => changeScene((steps) => [...steps, step]),
    amend: (step) => changeScene((steps) => [...steps.slice(0, -1), step]),
    last: () => scenes().at(-1)?.at(-1),
    warn: (trouble) => bar.say(trouble, true),
  };

  const bar = showBar({
    'Expect text'() {
      const [line = ''] = String(getSelection())
        .trim()
        .split(/[\n\t]/);
      if (line) tape.add({ verb: 'expect', args: { text: shorten(line, 200).replace(/…$/, '') } });
      else tape.warn('Select some text in the page first. The show will check that it is there.');
    },
    'Next scene'() {
      const played = scenes().filter(({ length }) => length > 0);
      write([...played, []], `Scene ${played.length + 1} starts here.`);
    },
    Stop: () => window.close(),
  });

  // A click that leads somewhere is a step already. This is for the address bar, Back and Forward.
  function arrive(): void {
    (tape.last()?.verb === 'open' ? tape.amend : tape.add)({ verb: 'open', args: address() });
  }
  arrive();
  window.addEventListener('popstate', () => location.hash || arrive());
  window.addEventListener('pageshow', ({ persisted }) => persisted && arrive());
  listen(tape, (element) => element === bar.host);
}
