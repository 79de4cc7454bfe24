import { Router } from 'express';
import { runRequestSchema, viewerReportSchema, type ViewerReport } from '../../core/api';
import { NEVER_HEARD, type Observation } from '../../core/run';
import { attackAnalytics } from '../../services/analytics';
import { callerNamed } from '../callers';
import { asSeenBy, type ServerContext } from '../context';
import { HttpError } from '../http-error';
import { startLabRun } from '../lab-runs';
import { perMinute } from '../limits';

const REPORTS: Record<ViewerReport, Observation> = {
  checked: { kind: 'checked', text: 'The control and the probe were sent.' },
  'frame-loaded': { kind: 'unreached', text: "The attack's page never loaded." },
  'tab-closed': {
    kind: 'unable',
    text: "The lab's window was closed before the attack had finished.",
  },
  'tab-cut-off': { kind: 'unable', text: `The lab's window ${NEVER_HEARD}.` },
  'no-socket': {
    kind: 'fault',
    text: "The portal's page had no WebSocket to its server. A proxy or a policy may forbid them.",
  },
  'went-through': { kind: 'said-exposed', text: 'A person confirmed that the file was saved.' },
  blocked: { kind: 'said-blocked', text: 'A person confirmed that the browser blocked the file.' },
};

export function runRoutes(context: ServerContext): Router {
  return Router()
    .get('/attack-analytics', perMinute(300, 'reports'), async (request, response) => {
      await context.recorder.flush();
      response.json(
        await attackAnalytics(
          callerNamed(context, 'guest'),
          context.live.data,
          Number(request.query.days ?? 30),
        ),
      );
    })
    .post('/runs', perMinute(1000, 'lab runs'), (request, response) => {
      response
        .status(201)
        .json(startLabRun(asSeenBy(context, request), runRequestSchema.parse(request.body)).view);
    })
    .post('/runs/:id/reports', (request, response) => {
      const run = context.runs.get(request.params.id);
      if (!run) throw new HttpError(404, 'This run is unknown or has expired.');
      const { report } = viewerReportSchema.parse(request.body);
      const { verdict, prompt } = run.view;
      const applies = {
        checked: true,
        'frame-loaded': !run.pageServed,
        'tab-closed': !verdict,
        'tab-cut-off': !verdict,
        'no-socket': !verdict,
        'went-through': prompt?.kind === 'confirm',
        blocked: prompt?.kind === 'confirm',
      };
      if (applies[report]) run.observe(REPORTS[report]);
      response.status(204).end();
    });
}
