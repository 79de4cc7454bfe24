export const ADMIN = 'admin';

export interface User {
  id: string;
  email: string;
  roles: string[];
}

export interface Session {
  token: string;
  expiresAt: string;
  user: User;
}

/** How long a token lasts. A page refreshes it when half of that is left. */
export const SESSION_MS = 12 * 3_600_000;

export const PASSWORD_LENGTH = { least: 8, most: 256 };

export function isAdmin({ roles }: Pick<User, 'roles'>): boolean {
  return roles.includes(ADMIN);
}

/** What the admin dashboard shows. */
export interface Overview {
  version: string;
  users: (User & { sessions: number })[];
  brands: string[];
  tiles: number;
  hiddenTiles: string[];
  liveLinks: number;
  allowList: boolean;
}
