import clsx from 'clsx';
import {
  AppWindow,
  ChevronLeft,
  FlaskConical,
  FolderOpen,
  Globe,
  House,
  LayoutGrid,
  PanelTop,
  Wrench,
} from 'lucide-react';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { trailTo, type Atlas, type Place } from './atlas';
import type { Box, Layout } from './layout';

const ICONS = {
  portal: LayoutGrid,
  group: FolderOpen,
  app: AppWindow,
  tool: Wrench,
  lab: FlaskConical,
  screen: PanelTop,
  first: House,
  third: Globe,
};
/** With more, only the chosen card's are drawn. */
const MOST_CROSSINGS = 12;

const colourOf = (hue = 0): string => `oklch(0.66 0.14 ${hue})`;
const styleOf = ({ x, y, width, height }: Box): CSSProperties => ({
  left: x,
  top: y,
  width,
  height,
});

export function Emblem({
  place: { kind, hue },
}: {
  place: Pick<Place, 'kind' | 'hue'>;
}): ReactNode {
  const Icon = ICONS[kind];
  return (
    <span
      className="tinted grid size-6 shrink-0 place-items-center rounded-md"
      style={{ '--tint': hue } as CSSProperties}
    >
      <Icon className="size-3.5" />
    </span>
  );
}

function curve(from: Box, to: Box, bend = from.x + from.width): string {
  const [start, end] = [from.y + from.height / 2, to.y + to.height / 2];
  const pull = (to.x - bend) / 2;
  return `M${from.x + from.width} ${start}H${bend}C${bend + pull} ${start} ${to.x - pull} ${end} ${to.x - 5} ${end}h5m-5 -3l5 3l-5 3`;
}

/** For a link that leads back, or within a column. */
function arch(from: Box, to: Box): string {
  const [start, end] = [from.x + from.width / 3, to.x + (2 * to.width) / 3];
  const top = Math.min(from.y, to.y) - 40;
  return `M${start} ${from.y}C${start} ${top} ${end} ${top} ${end} ${to.y}m-3 -5l3 5l3 -5`;
}

interface Props {
  atlas: Atlas;
  layout: Layout;
  open: ReadonlySet<string>;
  chosen?: string;
  /** The id in the page of the chosen card. */
  chosenId: string;
  /** What a search found, and the way to it. All else is faded. */
  lit?: ReadonlySet<string>;
}

/** It is drawn once for any amount of panning and zooming. The map listens for its clicks. */
export const Drawing = memo(function Drawing({
  atlas,
  layout: { cards, frames, lines },
  open,
  chosen,
  chosenId,
  lit,
}: Props): ReactNode {
  const trail = new Set(trailTo(atlas, chosen));
  return (
    <>
      {frames.map((frame) => (
        <div
          key={`${frame.x} ${frame.y}`}
          className="absolute rounded-xl border bg-well"
          style={styleOf(frame)}
        />
      ))}
      <svg
        aria-hidden
        className="absolute size-px overflow-visible fill-none"
        strokeLinejoin="round"
      >
        {lines.map(({ from, to, bend, places }) => {
          const onTrail = places.some((place) => trail.has(place));
          return (
            <path
              key={places[0]?.id}
              d={curve(from, to, bend)}
              stroke={onTrail ? 'var(--accent)' : colourOf(places[0]?.hue)}
              strokeWidth={onTrail ? 2 : 1.25}
              opacity={onTrail ? 1 : 0.6}
            />
          );
        })}
        {atlas.crossings.map((ends) => {
          const [[from, to], isChosen] = [
            ends.map((id) => cards.get(id)),
            ends.includes(chosen ?? ''),
          ];
          return (
            from &&
            to &&
            (isChosen || atlas.crossings.length <= MOST_CROSSINGS) && (
              <path
                key={ends.join(' ')}
                d={to.x > from.x + from.width ? curve(from, to) : arch(from, to)}
                strokeDasharray="4 3"
                stroke={isChosen ? 'var(--accent)' : 'var(--soft)'}
                opacity={0.7}
              />
            )
          );
        })}
      </svg>
      {Array.from(cards.values(), (card) => {
        const { id, title, line, hue, weight, alarm } = card.place;
        const below = atlas.children.get(id)?.length;
        return (
          <div
            key={id}
            id={id === chosen ? chosenId : undefined}
            role="treeitem"
            aria-label={[title, line, alarm].filter(Boolean).join(', ')}
            aria-level={card.level}
            aria-selected={id === chosen}
            aria-expanded={below ? open.has(id) : undefined}
            data-place={id}
            title={title}
            style={styleOf(card)}
            className={clsx(
              'absolute flex cursor-pointer items-center gap-2 overflow-hidden rounded-lg border bg-card ps-1.5 shadow-xs hover:border-accent aria-selected:border-accent aria-selected:ring-2 aria-selected:ring-accent/40',
              lit && (lit.has(id) ? 'border-accent' : 'opacity-35'),
            )}
          >
            <Emblem place={card.place} />
            {alarm && (
              <span
                title={alarm}
                className="absolute start-6 top-1 size-2 rounded-full bg-danger ring-2 ring-card"
              />
            )}
            <span
              className={clsx('grid min-w-0 flex-1 leading-tight *:truncate', !below && 'pe-1.5')}
            >
              <span className="text-xs font-semibold">{title}</span>
              <span className="text-[11px] text-soft">{line}</span>
            </span>
            {below && (
              <span
                data-fold
                className="-ms-1.5 grid h-full min-w-6 place-items-center border-s px-0.5 text-[11px] font-medium text-soft tabular-nums hover:bg-well"
              >
                {open.has(id) ? <ChevronLeft className="size-3.5" /> : `+${below}`}
              </span>
            )}
            {weight !== undefined && (
              <span
                className="absolute start-0 bottom-0 h-0.5"
                style={{ width: `${100 * weight}%`, background: colourOf(hue) }}
              />
            )}
          </div>
        );
      })}
    </>
  );
});
