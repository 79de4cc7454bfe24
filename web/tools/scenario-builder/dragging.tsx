import {
  DndContext,
  DragOverlay,
  PointerSensor,
  useDraggable,
  useDroppable,
  useSensor,
  useSensors,
  type Active,
  type CollisionDetection,
  type DragEndEvent,
} from '@dnd-kit/core';
import clsx from 'clsx';
import { GripVertical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from '../../kit/ui/button';
import { idOf, insertStep, moveTo, nudge } from './actions';
import type { Place } from './model/outline';
import { VerbIcon } from './parts';
import { findVerb } from './verbs';

/** A scene, a step, or with no `from` a new step. A scene has no verb. */
export interface Cargo {
  label: string;
  verb?: string;
  from?: Place;
}

const SENSOR = { activationConstraint: { distance: 5 } };
/** How far beside the script a drop still counts. */
const REACH = 24;
const ARROWS: Record<string, 1 | -1> = { ArrowUp: -1, ArrowDown: 1 };

const cargoOf = ({ data }: Active): Cargo => data.current as Cargo;

const nearestGap: CollisionDetection = ({ active, droppableContainers, pointerCoordinates }) => {
  const { x = 0, y = 0 } = pointerCoordinates ?? {};
  const isScene = cargoOf(active).verb === undefined;
  return droppableContainers
    .flatMap(({ id, data, node }) => {
      const box = node.current?.getBoundingClientRect();
      const fits = ((data.current as Place).step === undefined) === isScene;
      return box && fits && x > box.left - REACH && x < box.right + REACH
        ? { id, distance: Math.abs(box.top - y) }
        : [];
    })
    .sort((a, b) => a.distance - b.distance);
};

function drop({ verb = '', from }: Cargo, gap: Place): void {
  const { scene, step } = gap;
  const fresh = findVerb(verb);
  // A gap below the dragged thing moves up by one once that has left its place.
  if (step === undefined) {
    if (from) moveTo(from, { scene: scene - Number(from.scene < scene) });
  } else if (from) {
    moveTo(from, { scene, step: step - Number(from.scene === scene && (from.step ?? 0) < step) });
  } else if (fresh) insertStep(fresh, { scene, step });
}

export function Dragging({ children }: { children: ReactNode }): ReactNode {
  const [cargo, setCargo] = useState<Cargo>();
  function onDragEnd({ over }: DragEndEvent): void {
    setCargo(undefined);
    const gap = over?.data.current as Place | undefined;
    // The library calls this in the middle of its own update.
    if (cargo && gap) queueMicrotask(() => drop(cargo, gap));
  }
  return (
    <DndContext
      sensors={useSensors(useSensor(PointerSensor, SENSOR))}
      collisionDetection={nearestGap}
      onDragStart={({ active }) => setCargo(cargoOf(active))}
      onDragEnd={onDragEnd}
      onDragCancel={() => setCargo(undefined)}
    >
      {children}
      {createPortal(
        <DragOverlay dropAnimation={null}>
          {cargo && (
            <p className="flex w-fit max-w-96 cursor-grabbing items-center gap-2 rounded-lg border bg-card px-2.5 py-1.5 text-[13px] font-medium opacity-90 shadow-lg">
              {cargo.verb !== undefined && <VerbIcon verb={cargo.verb} />}
              <span className="truncate">{cargo.label}</span>
            </p>
          )}
        </DragOverlay>,
        document.body,
      )}
    </DndContext>
  );
}

export const useCargo = (cargo: Cargo): ReturnType<typeof useDraggable> =>
  useDraggable({ id: cargo.from ? idOf(cargo.from) : `new-${cargo.verb}`, data: cargo });

/** The place before a step or a scene, which shows as a line while something is held over it. */
export function Gap({ at, className }: { at: Place; className?: string }): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: `gap-${idOf(at)}`, data: at });
  return (
    <div
      ref={setNodeRef}
      className={clsx(
        'pointer-events-none absolute inset-x-2 z-1 h-0.5 rounded-full',
        isOver && 'bg-accent',
        className,
      )}
    />
  );
}

/** Its name says where it stands, so a screen reader tells of each move. */
export function Grip({ at, ...listeners }: { at: Place }): ReactNode {
  const what = at.step === undefined ? '' : `step ${at.step + 1} of `;
  return (
    <IconButton
      data-grip
      label={`Move ${what}scene ${at.scene + 1}`}
      title="Drag, or press the up and down arrows"
      className="w-6! cursor-grab! touch-none"
      {...listeners}
      onKeyDown={(event) => {
        const by = ARROWS[event.key];
        if (!by) return;
        event.preventDefault();
        nudge(at, by);
      }}
    >
      <GripVertical className="size-3.5!" />
    </IconButton>
  );
}
