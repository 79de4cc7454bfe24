import { slot } from '../kit/state/visitor';

export type DialogName = 'palette' | 'themes' | 'user' | 'admin' | 'drawer';

/** At most one modal is open. A show restores it, but a newly loaded page has none. */
export const openDialog = slot<DialogName | ''>('view', 'dialog', '');
export const closeDialog = (): void => openDialog.set('');
closeDialog();

export function toggleDialog(name: DialogName): void {
  openDialog.set(openDialog.get() === name ? '' : name);
}
