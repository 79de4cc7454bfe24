import { Router } from 'express';
import { runRequestSchema, viewerReportSchema } from '../../core/api';
import type { ServerContext } from '../context';
import { HttpError } from '../http-error';
import { startLabRun } from '../lab-runs';

export function runRoutes(context: ServerContext): Router {
  return Router()
    .post('/runs', (request, response) => {
      const { lab, defence } = runRequestSchema.parse(request.body);
      response.status(201).json(startLabRun(context, lab, defence).view);
    })
    .post('/runs/:id/reports', (request, response) => {
      const run = context.runs.get(request.params.id);
      if (!run) throw new HttpError(404, 'This run is unknown or has expired.');
      const { report } = viewerReportSchema.parse(request.body);
      if (report === 'checked')
        run.observe({ kind: 'checked', text: 'The control and the probe were sent.' });
      else if (!run.pageServed)
        run.observe({ kind: 'unreached', text: "The attack's page never loaded." });
      response.status(204).end();
    });
}
