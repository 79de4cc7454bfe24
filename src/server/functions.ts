import { quantile } from 'd3-array';
import type { RequestHandler } from 'express';
import type { FunctionRow, FunctionTest } from '../core/admin';
import { UserError } from '../core/errors';
import { fetchFailure } from '../core/failures';
import { didYouMean } from '../core/suggest';
import { fold } from '../core/text';
import { CONNECTORS } from '../services/connectors';
import type { LiveStore } from '../services/live-store';

const TEST_MS = 5000;
const MOST_TIMINGS = 200;

interface Backend {
  id: string;
  title: string;
  /** The first is the one that a test calls. */
  routes: string[];
  body?: (live: LiveStore) => object;
  /** Besides 200, the status that shows it to be working. */
  refusal?: number;
}

const BACKENDS: Backend[] = [
  { id: 'settings', title: 'Global settings', routes: ['GET /settings'] },
  {
    id: 'fetch-branding',
    title: 'Branding',
    routes: ['POST /functions/fetch-branding', 'POST /branding'],
    body: ({ data }) => ({ apiKey: data.brands[0]?.key ?? 'none' }),
    refusal: 404,
  },
  {
    id: 'ip-access-proxy',
    title: 'IP access check',
    routes: ['POST /functions/ip-access-proxy', 'POST /check'],
  },
  {
    id: 'auth',
    title: 'Sign-in',
    routes: ['GET /auth/status', 'POST /auth/sign-in', 'POST /auth/refresh'],
  },
];
const BY_ROUTE = new Map(BACKENDS.flatMap(({ id, routes }) => routes.map((route) => [route, id])));

interface Figures {
  calls: number;
  refused: number;
  errors: number;
  timings: number[];
}

/** The figures of the backend functions and the connectors, since this server started. */
export class Functions {
  readonly #figures = new Map<string, Figures>();

  constructor(
    private readonly live: LiveStore,
    private readonly self: { url: string; operatorToken: string; upstream?: string },
  ) {}

  readonly measure: RequestHandler = (request, response, next) => {
    const id = BY_ROUTE.get(`${request.method} ${request.path}`);
    const started = performance.now();
    if (id)
      response.on('finish', () => this.note(id, response.statusCode, performance.now() - started));
    next();
  };

  /** A call that got no answer has the status 0. */
  note(id: string, status: number, ms?: number): void {
    const figures = this.#figures.get(id) ?? { calls: 0, refused: 0, errors: 0, timings: [] };
    this.#figures.set(id, figures);
    figures.calls += 1;
    if (status === 0 || status >= 500) figures.errors += 1;
    else if (status >= 400) figures.refused += 1;
    if (ms !== undefined && figures.timings.push(ms) > MOST_TIMINGS) figures.timings.shift();
  }

  list(): FunctionRow[] {
    const { upstream } = this.self;
    const rows = [
      ...BACKENDS.map(({ id, title, routes }) => ({
        id,
        title,
        kind: 'function' as const,
        address: routes.join(', '),
      })),
      ...(upstream
        ? [
            {
              id: 'upstream',
              title: 'Upstream portal',
              kind: 'function' as const,
              address: `${upstream}/api/health`,
            },
          ]
        : []),
      ...CONNECTORS.map(({ id, title }) => ({
        id,
        title,
        kind: 'connector' as const,
        address: this.live.data.connectors[id] ?? '',
      })),
    ];
    return rows.map((row) => {
      const { timings = [], ...counts } = this.#figures.get(row.id) ?? {};
      return {
        ...row,
        calls: 0,
        refused: 0,
        errors: 0,
        ...counts,
        medianMs: quantile(timings, 0.5) ?? null,
        slowMs: quantile(timings, 0.95) ?? null,
      };
    });
  }

  /** Makes a real call. Only an admin gets here, and a redirect is never followed. */
  async test(name: string): Promise<FunctionTest> {
    const row = this.list().find(({ id, title }) => [id, fold(title)].includes(fold(name)));
    if (!row)
      throw new UserError(
        `There is no function or connector "${name}".`,
        didYouMean(
          name,
          this.list().map(({ id }) => id),
        ),
      );
    if (!row.address)
      throw new UserError(`${row.title} has no URL to test.`, 'Its tile opens the toy page.');
    const backend = BACKENDS.find(({ id }) => id === row.id);
    const [method, path] = backend?.routes[0]?.split(' ') ?? ['GET'];
    const started = performance.now();
    const { status, result } = await fetch(backend ? `${this.self.url}/api${path}` : row.address, {
      method,
      redirect: 'manual',
      signal: AbortSignal.timeout(TEST_MS),
      headers: backend && { Authorization: `Bearer ${this.self.operatorToken}` },
      body: backend?.body && JSON.stringify(backend.body(this.live)),
    }).then(
      async (answer) => {
        await answer.body?.cancel();
        return { status: answer.status, result: `HTTP ${answer.status}` };
      },
      (error: Error) => ({
        status: 0,
        result: `No answer: ${fetchFailure(error)}`,
      }),
    );
    const ms = performance.now() - started;
    if (!backend) this.note(row.id, status, ms);
    return { ok: (status >= 200 && status < 400) || status === backend?.refusal, ms, result };
  }
}
