import {
  DndContext,
  PointerSensor,
  pointerWithin,
  useDraggable,
  useDroppable,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button';

interface Props<Row, Lane> {
  label: string;
  rows: readonly Row[];
  lanes: readonly Lane[];
  laneOf: (row: Row) => Lane;
  /** Names a card's buttons, for whoever cannot drag: a keyboard, or a scenario. */
  nameOf: (row: Row) => string;
  card: (row: Row) => ReactNode;
  /** Under a lane's title, such as its total. */
  summary?: (rows: readonly Row[]) => ReactNode;
  onMove: (row: Row, lane: Lane) => void;
}

function Card({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const { setNodeRef, listeners, transform, isDragging } = useDraggable({ id });
  return (
    <li
      ref={setNodeRef}
      {...listeners}
      className="board-card"
      data-dragging={isDragging || undefined}
      style={transform ? { translate: `${transform.x}px ${transform.y}px` } : undefined}
    >
      {children}
    </li>
  );
}

function Column({ lane, children }: { lane: string; children: ReactNode }): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: lane });
  return (
    <section
      ref={setNodeRef}
      aria-label={lane}
      className="board-lane"
      data-over={isOver || undefined}
    >
      {children}
    </section>
  );
}

export function Board<Row extends { id: string }, Lane extends string>({
  label,
  rows,
  lanes,
  laneOf,
  nameOf,
  card,
  summary,
  onMove,
}: Props<Row, Lane>): ReactNode {
  // A short movement is still a click on the card's link.
  const sensors = useSensors(useSensor(PointerSensor, { activationConstraint: { distance: 5 } }));
  const mover = (row: Row, to: Lane | undefined, icon: ReactNode): ReactNode =>
    to && (
      <IconButton label={`Move ${nameOf(row)} to ${to}`} onClick={() => onMove(row, to)}>
        {icon}
      </IconButton>
    );
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      onDragEnd={({ active, over }) => {
        const [row, lane] = [
          rows.find(({ id }) => id === active.id),
          lanes.find((each) => each === over?.id),
        ];
        if (row && lane && lane !== laneOf(row)) onMove(row, lane);
      }}
    >
      <div role="group" aria-label={label} className="board">
        {lanes.map((lane, index) => {
          const cards = rows.filter((row) => laneOf(row) === lane);
          return (
            <Column key={lane} lane={lane}>
              <h2>
                {lane} <small>({cards.length})</small>
              </h2>
              {summary && <p className="board-summary">{summary(cards)}</p>}
              <ul>
                {cards.map((row) => (
                  <Card key={row.id} id={row.id}>
                    {card(row)}
                    <div className="board-moves">
                      {mover(row, lanes[index - 1], <ChevronLeft />)}
                      {mover(row, lanes[index + 1], <ChevronRight />)}
                    </div>
                  </Card>
                ))}
              </ul>
            </Column>
          );
        })}
      </div>
    </DndContext>
  );
}
