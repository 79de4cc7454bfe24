import { create } from 'zustand';
import { isApart } from '../../kit/state/storage';
import { toggleDialog } from '../dialogs';

const COOKIE = 'sidebar_state';
const WEEK_SECONDS = 7 * 24 * 3600;

/** Below this the sidebar is a drawer. Tailwind's `md` is the same width. */
export const wideScreen = matchMedia('(min-width: 48rem)');

export const useSidebar = create(() => ({
  expanded: isApart || !document.cookie.split('; ').includes(`${COOKIE}=false`),
}));

export function setSidebar(expanded: boolean): void {
  if (expanded === useSidebar.getState().expanded) return;
  if (!isApart)
    document.cookie = `${COOKIE}=${expanded}; path=/; max-age=${WEEK_SECONDS}; SameSite=Lax`;
  useSidebar.setState({ expanded });
}

export function toggleSidebar(): void {
  if (wideScreen.matches) setSidebar(!useSidebar.getState().expanded);
  else toggleDialog('drawer');
}
