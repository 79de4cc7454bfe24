import { SITE_ROLES, type SiteRole } from '../core/lab';

const TOY_NAMES: Record<SiteRole, string> = {
  victim: 'victim.localhost',
  outsider: 'outsider.localhost',
  control: 'control.localhost',
  personal: 'personal.localhost',
  pairedVictim: 'victim.lab.localhost',
  pairedOutsider: 'outsider.lab.localhost',
  // Browsers exempt *.localhost from mixed-content blocking.
  secure: 'secure.demoportal.test',
  insecure: 'insecure.demoportal.test',
  unmapped: 'unmapped.localhost',
};
const MAPPED_ROLES: SiteRole[] = ['secure', 'insecure', 'unmapped'];
const PORTAL_NAMES = ['localhost', '127.0.0.1', '[::1]'];

export const SECURE_NAME = TOY_NAMES.secure;
/** For a browser that we launch. By the last rule a page can tell that they hold, without asking DNS. */
export const HOST_RULES = [
  `MAP ${TOY_NAMES.secure} 127.0.0.1`,
  `MAP ${TOY_NAMES.insecure} 127.0.0.1`,
  `MAP ${TOY_NAMES.unmapped} ~NOTFOUND`,
];

/** Which host is which site. They all share one port. */
export class Sites {
  readonly portal: string;
  /** The toy sites that any browser reaches. */
  readonly toyOrigins: string[];
  /** Those that depend on HOST_RULES. */
  readonly mappedOrigins: string[];
  readonly #byHost: Map<string, SiteRole | 'portal'>;

  constructor(readonly port: number) {
    this.portal = this.#origin('localhost');
    const originOf = (role: SiteRole): string => this.#origin(TOY_NAMES[role]);
    this.toyOrigins = SITE_ROLES.filter((role) => !MAPPED_ROLES.includes(role)).map(originOf);
    this.mappedOrigins = MAPPED_ROLES.map(originOf);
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
    return new URL(`${name === SECURE_NAME ? 'https' : 'http'}://${name}:${this.port}`).origin;
  }
}
