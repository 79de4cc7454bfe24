import { Router } from 'express';
import { CHECKS, requireCheck } from '../../catalog/checks';
import { assessmentRequestSchema } from '../../core/api';
import { arrivalOf } from '../arrival';
import { asSeenBy, type ServerContext } from '../context';
import { HttpError } from '../http-error';
import { runFeed } from '../run-feed';

const MOST_AT_ONCE = 100;

export function assessmentRoutes(context: ServerContext): Router {
  const { seats, loadAssessor } = context;
  let underWay = 0;
  return Router().post('/assessments', async (request, response) => {
    const { label, defence, only } = assessmentRequestSchema.parse(request.body);
    const checks = (only?.map(requireCheck) ?? CHECKS).map(({ id }) => id);
    const assess = await loadAssessor();
    if (underWay >= MOST_AT_ONCE)
      throw new HttpError(429, `This server runs ${MOST_AT_ONCE} assessments at most at a time.`);
    const { seat, secret, remove } = seats.addForVisitor(arrivalOf(request).origin);
    underWay += 1;
    // A page that goes away ends its assessment, and there is nobody left to tell.
    void assess(
      { url: arrivalOf(request).origin, runs: runFeed(asSeenBy(context, request)) },
      seat,
      { label: label || undefined, defence, checks },
    )
      .catch(() => undefined)
      .finally(() => {
        underWay -= 1;
        remove();
      });
    response.status(201).json({ secret });
  });
}
