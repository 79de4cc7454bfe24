import {
  DndContext,
  KeyboardSensor,
  PointerSensor,
  closestCenter,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import {
  SortableContext,
  arrayMove,
  rectSortingStrategy,
  sortableKeyboardCoordinates,
  useSortable,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import clsx from 'clsx';
import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArrangedTile } from '../../../src/core/tile';
import { IconButton } from '../../kit/ui/button';
import { Switch } from '../../kit/ui/switch';

interface Props {
  tiles: ArrangedTile[];
  onShow: (title: string, shown: boolean) => void;
  onOrder: (titles: string[]) => void;
}

function Row({
  tile: { title, hidden },
  onShow,
}: { tile: ArrangedTile } & Pick<Props, 'onShow'>): ReactNode {
  const {
    attributes,
    listeners,
    setNodeRef,
    setActivatorNodeRef,
    transform,
    transition,
    isDragging,
  } = useSortable({ id: title });
  return (
    <li
      ref={setNodeRef}
      style={{ transform: CSS.Translate.toString(transform), transition }}
      className={clsx(
        'flex items-center gap-1 rounded-lg border bg-card py-0.5 ps-0.5 pe-2.5',
        hidden && 'border-dashed text-soft',
        isDragging && 'z-10 shadow-lg',
      )}
    >
      <IconButton
        ref={setActivatorNodeRef}
        label={`Reorder ${title}`}
        className="cursor-grab! touch-none"
        {...attributes}
        {...listeners}
      >
        <GripVertical />
      </IconButton>
      <span className="me-auto truncate">{title}</span>
      <Switch
        aria-label={`Show ${title}`}
        checked={!hidden}
        onCheckedChange={(shown) => onShow(title, shown)}
      />
    </li>
  );
}

/** One group's tiles, in the dashboard's order. Space and the arrow keys move one too. */
export function SortableTiles({ tiles, onShow, onOrder }: Props): ReactNode {
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const titles = tiles.map(({ title }) => title);
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragEnd={({ active, over }) => {
        if (over && over.id !== active.id)
          onOrder(
            arrayMove(titles, titles.indexOf(String(active.id)), titles.indexOf(String(over.id))),
          );
      }}
    >
      <SortableContext items={titles} strategy={rectSortingStrategy}>
        <ul className="grid grid-cols-1 gap-2 @xl:grid-cols-2 @4xl:grid-cols-3">
          {tiles.map((tile) => (
            <Row key={tile.id} tile={tile} onShow={onShow} />
          ))}
        </ul>
      </SortableContext>
    </DndContext>
  );
}
