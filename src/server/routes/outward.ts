import { Router, json, type Response } from 'express';
import { adminCaller } from '../callers';
import type { ServerContext } from '../context';
import { perMinute } from '../limits';
import { ask, promptSchema } from '../outward/anthropic';
import { keyIn, settingsIn } from '../outward/anthropic-settings';

function whileListening(response: Response): AbortSignal {
  const leaving = new AbortController();
  if (response.closed) leaving.abort();
  response.once('close', () => leaving.abort());
  return leaving.signal;
}

/** The calls that make this server connect to another. */
export function outwardRoutes(context: ServerContext): Router {
  return Router()
    .get('/anthropic/status', (_request, response) => {
      response.json({ hasKey: Boolean(process.env.ANTHROPIC_API_KEY?.trim()) });
    })
    .use((request, _response, next) => {
      adminCaller(context, request);
      next();
    })
    .get('/access', (_request, response) => {
      response.json({ success: true });
    })
    .post(
      '/handshake',
      perMinute(60, 'handshakes'),
      json({ limit: '10kb', type: () => true }),
      async (request, response) => {
        const signal = whileListening(response);
        // Its certificate library is slow to load.
        const { handshake, readTarget } = await import('../outward/handshake');
        response.json(await handshake(readTarget(request.body), signal));
      },
    )
    .get('/anthropic/settings', (_request, response) => {
      response.json(settingsIn(process.env));
    })
    .post(
      '/anthropic/messages',
      perMinute(60, 'prompts'),
      json({ limit: 1e6, type: () => true }),
      async (request, response) => {
        const signal = whileListening(response);
        const prompt = promptSchema.parse(request.body);
        const service = { ...settingsIn(process.env), key: keyIn(process.env) };
        // The second header keeps a reverse proxy from holding the stream back.
        response.set({ 'Content-Type': 'application/x-ndjson', 'X-Accel-Buffering': 'no' });
        for await (const event of ask(service, prompt, signal))
          response.write(`${JSON.stringify(event)}\n`);
        response.end();
      },
    );
}
