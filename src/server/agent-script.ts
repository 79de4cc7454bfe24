import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { RequestHandler } from 'express';

export function agentScript(dist: string): RequestHandler {
  const source = readFileSync(path.join(dist, 'agent/agent.js'));
  return (_request, response) => {
    response.set('Cache-Control', 'no-cache').type('js').send(source);
  };
}
