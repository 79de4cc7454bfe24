import { SITE_ROLES, type LabManifest, type LabNeed, type SiteRole } from '../core/lab';
import { siteName } from '../core/site-name';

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
/** The roles that have a site wherever the portal is hosted. */
export const OPEN_ROLES = SITE_ROLES.filter((role) => !MAPPED_ROLES.includes(role));

export const SECURE_NAME = TOY_NAMES.secure;
/** For a browser that we launch. By the last rule a page can tell that they hold, without asking DNS. */
export const HOST_RULES = [
  `MAP ${TOY_NAMES.secure} 127.0.0.1`,
  `MAP ${TOY_NAMES.insecure} 127.0.0.1`,
  `MAP ${TOY_NAMES.unmapped} ~NOTFOUND`,
];

const WHY_NOT: Record<LabNeed, string> = {
  'this-machine': 'It needs a browser that demoportal launches, on the machine that serves it.',
  'secure-context': 'It needs HTTPS, or a browser on the machine that serves it.',
  'cross-site': 'It needs toy sites that are different sites, and these share one.',
};
export const NOT_CROSS_SITE = `This lab cannot run here. ${WHY_NOT['cross-site']}`;

export const originOf = (scheme: string, name: string, port: number | string): string =>
  new URL(`${scheme}://${name.includes(':') && !name.startsWith('[') ? `[${name}]` : name}:${port}`)
    .origin;

/** The portal and its toy sites, as one way of reaching this server has them. */
export class Sites {
  /** The toy sites that any browser reaches. */
  readonly toyOrigins: string[];
  /** Those that depend on HOST_RULES. */
  readonly mappedOrigins: string[];

  /** One port, routed by name. */
  static onThisMachine(portal: string, port: number): Sites {
    const toys = SITE_ROLES.map(
      (role) =>
        [role, originOf(role === 'secure' ? 'https' : 'http', TOY_NAMES[role], port)] as const,
    );
    return new Sites(portal, new Map(toys), []);
  }

  /** A port for each role, as in a classroom. */
  static byPort(portal: string, ports: ReadonlyMap<SiteRole, number>): Sites {
    const { protocol, hostname } = new URL(portal);
    const toys = [...ports].map(
      ([role, port]) => [role, originOf(protocol.slice(0, -1), hostname, port)] as const,
    );
    return new Sites(portal, new Map(toys), [
      'this-machine',
      'cross-site',
      ...(protocol === 'https:' ? [] : (['secure-context'] as const)),
    ]);
  }

  /** One label for each role, which a wildcard certificate covers. Only the browser knows if they are cross-site. */
  static underDomain(portal: string, domain: string): Sites {
    const { protocol, port } = new URL(portal);
    const label = (role: SiteRole): string =>
      role.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
    const toys = OPEN_ROLES.map(
      (role) => [role, originOf(protocol.slice(0, -1), `${label(role)}.${domain}`, port)] as const,
    );
    return new Sites(portal, new Map(toys), [
      'this-machine',
      ...(protocol === 'https:' ? [] : (['secure-context'] as const)),
    ]);
  }

  private constructor(
    readonly portal: string,
    readonly toys: ReadonlyMap<SiteRole, string>,
    private readonly lacks: LabNeed[],
  ) {
    const origins = (roles: SiteRole[]): string[] => roles.flatMap((role) => toys.get(role) ?? []);
    this.toyOrigins = origins(OPEN_ROLES);
    this.mappedOrigins = origins(MAPPED_ROLES);
  }

  /** Why a lab cannot run for a visitor who came this way, if it cannot. */
  whyNot({ needs = [] }: Pick<LabManifest, 'needs'> = {}): string | undefined {
    if (this.toys.size === 0)
      return 'This portal has no toy sites: it was started without --lab-domain.';
    const need = needs.find((each) => this.lacks.includes(each));
    return need && WHY_NOT[need];
  }

  hostName(role: SiteRole): string {
    return siteName(this.#origin(role));
  }

  runUrl(role: SiteRole, runId: string, path: string): string {
    return `${this.#origin(role)}/r/${runId}${path}`;
  }

  #origin(role: SiteRole): string {
    return this.toys.get(role) ?? 'http://nowhere.invalid';
  }
}
