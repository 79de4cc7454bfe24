import type { ReactNode } from 'react';
import { activities, type Activity } from '../data/activities';
import { accountName } from '../data/accounts';

export function TaskCheck({ task }: { task: Activity }): ReactNode {
  return (
    <label className="flex items-center gap-2">
      <input
        type="checkbox"
        aria-label={`${task.subject}, ${accountName(task)}`}
        className="size-4 shrink-0 accent-accent"
        checked={task.done}
        onChange={() => activities.update(task.id, { done: !task.done })}
      />
      <span className={task.done ? 'text-soft line-through' : undefined}>{task.subject}</span>
    </label>
  );
}
