import type { Remote } from 'comlink';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Matches } from '../../../src/formats/trace/search';
import { whole } from '../../kit/data/numbers';
import { IconButton } from '../../kit/ui/button';
import { SearchBox } from '../../kit/views/list-tools';
import type { TraceWorker } from './worker';

interface Props {
  worker: Remote<TraceWorker>;
  matches?: Matches;
  chosen?: number;
  onMatches: (matches?: Matches) => void;
  onChoose: (slice: number) => void;
}

/** Searches as one types. Enter and the buttons step through the matches, in order of time. */
export function Finder({ worker, matches, chosen, onMatches, onChoose }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [deep, setDeep] = useState(false);
  const latest = useRef<Promise<Matches | undefined>>(Promise.resolve(undefined));
  const words = typed.trim();
  useEffect(() => {
    let wanted = true;
    // One search at a time, so that those overtaken by more typing are never run.
    latest.current = latest.current.then(async () => {
      const found = wanted && words ? await worker.search(words, deep) : undefined;
      if (wanted) onMatches(found);
      return found;
    });
    return () => {
      wanted = false;
    };
  }, [worker, words, deep, onMatches]);

  async function step(by: 1 | -1): Promise<void> {
    const slices = (await latest.current)?.slices;
    if (!slices?.length) return;
    const now = slices.indexOf(chosen ?? -1);
    onChoose(slices.at(now < 0 ? Math.min(0, by) : (now + by) % slices.length) ?? 0);
  }

  const total = matches?.slices.length ?? 0;
  const place = useMemo(() => matches?.slices.indexOf(chosen ?? -1) ?? -1, [matches, chosen]);
  return (
    <div role="search" className="flex grow flex-wrap items-center gap-x-2">
      <span
        className="contents"
        onKeyDownCapture={({ key, shiftKey }) => {
          if (key === 'Enter') void step(shiftKey ? -1 : 1);
        }}
      >
        <SearchBox label="Search slices" value={typed} onChange={setTyped} />
      </span>
      <label className="flex items-center gap-1.5">
        <input
          type="checkbox"
          className="accent-accent"
          checked={deep}
          onChange={() => setDeep(!deep)}
        />{' '}
        In arguments
      </label>
      {matches && (
        <span className="flex">
          <IconButton label="Previous match" disabled={total === 0} onClick={() => void step(-1)}>
            <ChevronUp />
          </IconButton>
          <IconButton label="Next match" disabled={total === 0} onClick={() => void step(1)}>
            <ChevronDown />
          </IconButton>
        </span>
      )}
      <span role="status" className="text-soft tabular-nums">
        {matches &&
          `${place < 0 ? '' : `${whole(place + 1)} of `}${whole(total)} ${total === 1 ? 'match' : 'matches'}`}
      </span>
    </div>
  );
}
