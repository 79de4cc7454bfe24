import { Router, json } from 'express';
import { showOrderSchema } from '../../core/api';
import type { StartedShow } from '../../core/control';
import { arrivalOf } from '../arrival';
import { asSeenBy, type ServerContext } from '../context';
import { ControlDesk } from '../control-desk';
import { HttpError } from '../http-error';
import { perMinute } from '../limits';
import { runFeed } from '../run-feed';
import type { VisitorSeat } from '../seats';
import type { TabStage } from '../../core/tab-show';

const MOST_AT_ONCE = 100;
const SWEEP_MS = 60_000;
/** A show with no stage and no controller is ended after this many sweeps. */
const MOST_SWEEPS_ALONE = 15;

interface Running {
  place: VisitorSeat;
  stage: TabStage;
  desk: ControlDesk;
  quit: () => void;
  sweepsAlone: number;
}

const isAlone = ({ place, desk }: Running): boolean => !place.isTaken() && !desk.attended;

/** Shows that visitors start from a page. Each has a secret for its controllers, and another for its stage. */
export async function showRoutes(context: ServerContext): Promise<Router> {
  const { seats, controllers, brands } = context;
  const { prepare, stageIn, detours } = await context.loadTabShows();
  const running = new Map<string, Running>();

  function end(secret: string): Running | undefined {
    const show = running.get(secret);
    running.delete(secret);
    show?.quit();
    show?.desk.close();
    return show;
  }
  function endWithStage(secret: string): void {
    const show = end(secret);
    void show?.stage.close().finally(show.place.remove);
  }
  setInterval(() => {
    for (const [secret, show] of running) {
      show.sweepsAlone = isAlone(show) ? show.sweepsAlone + 1 : 0;
      if (show.sweepsAlone >= MOST_SWEEPS_ALONE) endWithStage(secret);
    }
  }, SWEEP_MS).unref();

  function makeRoom(): void {
    if (running.size < MOST_AT_ONCE) return;
    const [left] = [...running].find(([, show]) => show.sweepsAlone > 0 && isAlone(show)) ?? [];
    if (!left)
      throw new HttpError(429, `This server runs ${MOST_AT_ONCE} shows at most at a time.`);
    endWithStage(left);
  }

  // A scenario of 1 MB can be twice that as a JSON string.
  return Router().post(
    '/',
    perMinute(120, 'new shows'),
    json({ limit: '3mb' }),
    (request, response) => {
      const {
        as: role,
        from,
        brandKey = '',
        replaces = '',
        ...source
      } = showOrderSchema.parse(request.body);
      const script = prepare(source, from);
      const kept = running.get(replaces)?.place.isTaken() ? end(replaces) : undefined;
      endWithStage(replaces);
      makeRoom();

      const { origin } = arrivalOf(request);
      const place = kept?.place ?? seats.addForVisitor(origin);
      const stage = kept?.stage ?? stageIn(place.seat, origin);
      // A name in a visitor's scenario must not fetch a stored brand, which only its key may.
      const own = brands.byKey(brandKey)?.companyName;
      const lent = own === undefined && script.customer ? brands.lend(script.customer) : undefined;
      const { show, over } = script.play(stage, {
        runs: runFeed(asSeenBy(context, request)),
        role,
        customer: own ?? script.customer,
        brandKey: lent?.key ?? (own === undefined ? '' : brandKey),
      });
      const desk = new ControlDesk(show, detours, Date.now);
      const secret = controllers.grant(desk);
      running.set(secret, {
        place,
        stage,
        desk,
        quit: () => show.send({ type: 'quit' }),
        sweepsAlone: 0,
      });
      void over.then(() => {
        lent?.release();
        endWithStage(secret);
      });
      response
        .status(201)
        .json({ secret, stage: kept ? undefined : place.seat.pairingLink() } satisfies StartedShow);
    },
  );
}
