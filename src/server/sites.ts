import { SITE_ROLES, type SiteRole } from '../core/lab';

const TOY_NAMES: Record<SiteRole, string> = {
  victim: 'victim.localhost',
  outsider: 'outsider.localhost',
  control: 'control.localhost',
  personal: 'personal.localhost',
  pairedVictim: 'victim.lab.localhost',
  pairedOutsider: 'outsider.lab.localhost',
};
const PORTAL_NAMES = ['localhost', '127.0.0.1', '[::1]'];

/** Which host is which site. They all share one port. */
export class Sites {
  readonly portal: string;
  readonly toyOrigins: string[];
  readonly #byHost: Map<string, SiteRole | 'portal'>;

  constructor(readonly port: number) {
    this.portal = this.#origin('localhost');
    this.toyOrigins = SITE_ROLES.map((role) => this.#origin(TOY_NAMES[role]));
    const hostOf = (name: string): string => new URL(this.#origin(name)).host;
    this.#byHost = new Map<string, SiteRole | 'portal'>([
      ...PORTAL_NAMES.map((name) => [hostOf(name), 'portal'] as const),
      ...SITE_ROLES.map((role) => [hostOf(TOY_NAMES[role]), role] as const),
    ]);
  }

  /** An exact match, port and all, which is what defeats DNS rebinding. */
  siteAt(host: string | undefined): SiteRole | 'portal' | undefined {
    return this.#byHost.get(host?.toLowerCase() ?? '');
  }

  /** Programs send no Origin. A page's must be the very host that it is calling. */
  isOwnOrigin({ host, origin }: { host?: string; origin?: string }): boolean {
    return origin === undefined || origin === `http://${host?.toLowerCase()}`;
  }

  hostName(role: SiteRole): string {
    return TOY_NAMES[role];
  }

  runUrl(role: SiteRole, runId: string, path: string): string {
    return `${this.#origin(TOY_NAMES[role])}/r/${runId}${path}`;
  }

  #origin(name: string): string {
    return new URL(`http://${name}:${this.port}`).origin;
  }
}
