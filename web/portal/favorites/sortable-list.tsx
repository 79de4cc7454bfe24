import {
  DndContext,
  KeyboardSensor,
  PointerSensor,
  closestCenter,
  useSensor,
  useSensors,
  type DragEndEvent,
  type Over,
} from '@dnd-kit/core';
import {
  SortableContext,
  arrayMove,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Favorite } from '../../../src/core/favorite';
import { IconButton } from '../../kit/ui/button';
import { FavoriteRow, type FavoriteItem } from './favorite-row';
import { reorderFavorites } from './favorites';

function SortableRow({ item }: { item: FavoriteItem }): ReactNode {
  const { t } = useTranslation();
  const {
    attributes,
    listeners,
    setNodeRef,
    setActivatorNodeRef,
    transform,
    transition,
    isDragging,
  } = useSortable({ id: item.id });
  return (
    <FavoriteRow
      ref={setNodeRef}
      item={item}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
      className={isDragging ? 'z-10 bg-well shadow-md' : undefined}
    >
      <IconButton
        ref={setActivatorNodeRef}
        label={t('favorites.reorder', { title: item.title })}
        className="cursor-grab! touch-none"
        {...attributes}
        aria-roledescription={undefined}
        {...listeners}
      >
        <GripVertical className="size-3.5!" />
      </IconButton>
    </FavoriteRow>
  );
}

/** `items` are the favourites that are shown. The others keep their places. */
export default function SortableList({
  favorites,
  items,
}: {
  favorites: Favorite[];
  items: FavoriteItem[];
}): ReactNode {
  const { t } = useTranslation();
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const position = ({ over }: { over: Over | null }): string | undefined =>
    over
      ? t('favorites.position', {
          position: items.findIndex(({ id }) => id === over.id) + 1,
          total: items.length,
        })
      : undefined;

  function drop({ active, over }: DragEndEvent): void {
    const indexOf = (wanted: unknown): number => favorites.findIndex(({ id }) => id === wanted);
    if (over && over.id !== active.id)
      reorderFavorites(arrayMove(favorites, indexOf(active.id), indexOf(over.id)));
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragEnd={drop}
      accessibility={{
        screenReaderInstructions: { draggable: t('favorites.reorderHelp') },
        announcements: {
          onDragStart: () => undefined,
          onDragOver: position,
          onDragEnd: () => t('favorites.dropped'),
          onDragCancel: () => t('favorites.cancelled'),
        },
      }}
    >
      <SortableContext items={items} strategy={verticalListSortingStrategy}>
        <ul>
          {items.map((item) => (
            <SortableRow key={item.id} item={item} />
          ))}
        </ul>
      </SortableContext>
    </DndContext>
  );
}
