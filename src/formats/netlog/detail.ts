import { isLoose, objectIn, textIn } from '../loose';
import { pairsOf, valueText, type Pair } from './params';
import { keyOf, type NetEvent, type NetLog } from './read';
import { spansOf } from './spans';

const MOST_USERS = 30;

export interface Link {
  /** Absent if the source is not in the file. */
  key?: string;
  title: string;
}

export interface Step {
  name: string;
  depth: number;
  /** From the source's first event. */
  start: number;
  time?: number;
  neverEnds: boolean;
  error: string;
  params: Pair[];
  links: Link[];
}

export interface Detail {
  key: string;
  steps: Step[];
  moreSteps: number;
  /** The sources that name this one as a dependency. */
  usedBy: Link[];
}

function linkTo({ constants, sources }: NetLog, dependency: unknown): Link {
  const { id, type } = objectIn(dependency);
  return {
    key: sources.get(keyOf(dependency))?.key,
    title: `${constants.name('logSourceType', type) ?? `Source type ${textIn(type)}`} ${textIn(id)}`,
  };
}

export function detailOf(log: NetLog, key: string, most: number): Detail {
  const { events = [], id } = log.sources.get(key) ?? {};
  const spans = spansOf(events);
  const steps = spans.slice(0, most).map(({ event, end, depth }): Step => {
    const both = end ? [event.params, end.params] : [event.params];
    return {
      name: event.name,
      depth,
      start: Math.max(0, event.time - (events[0]?.time ?? 0)),
      time: end && Math.max(0, end.time - event.time),
      neverEnds: event.phase === 'begin' && !end,
      error: log.constants.error(end?.params.net_error ?? event.params.net_error),
      params: both
        .flatMap((params) => pairsOf(log.constants, params))
        .filter(([name]) => !name.startsWith('source_dependency.'))
        .slice(0, 200),
      links: both.flatMap(({ source_dependency: source }) =>
        isLoose(source) ? linkTo(log, source) : [],
      ),
    };
  });
  const dependsOnIt = ({ params: { source_dependency: source } }: NetEvent): boolean =>
    isLoose(source) && textIn(source.id) === id && keyOf(source) === key;
  const usedBy = [...log.sources.values()]
    .filter((source) => source.events.some(dependsOnIt))
    .slice(0, MOST_USERS)
    .map((source) => ({ key: source.key, title: `${source.type} ${source.id}` }));
  return { key, steps, moreSteps: spans.length - steps.length, usedBy };
}

/** The sources that have this text in the name, the parameters or the error of any event. */
export function search({ constants, sources }: NetLog, text: string): Set<string> {
  const wanted = text.toLowerCase();
  const holds = ({ name, params }: NetEvent): boolean =>
    `${name} ${constants.error(params.net_error)} ${valueText(params)}`
      .toLowerCase()
      .includes(wanted);
  return new Set(
    [...sources.values()].filter(({ events }) => events.some(holds)).map(({ key }) => key),
  );
}
