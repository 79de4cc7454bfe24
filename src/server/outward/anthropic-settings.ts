import { MachineError } from '../../core/errors';
import type { PromptSettings } from '../../core/prompt';

const RESTART = 'Set it where the server starts, and start it again.';

/** No message here quotes a variable, which may hold a secret by mistake. */
export function settingsIn(env: NodeJS.ProcessEnv): PromptSettings {
  const base = env.ANTHROPIC_BASE_URL?.trim() || 'https://api.anthropic.com';
  const url = URL.canParse(base) ? new URL(base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search)
    throw new MachineError(
      'ANTHROPIC_BASE_URL must be an http or https address, with no user name, password or query.',
      RESTART,
    );
  return {
    baseUrl: url.origin + url.pathname.replace(/(\/v1)?\/*$/, ''),
    model: env.ANTHROPIC_MODEL?.trim() || 'claude-sonnet-5',
  };
}

export function keyIn(env: NodeJS.ProcessEnv): string {
  const key = env.ANTHROPIC_API_KEY?.trim();
  if (!key) throw new MachineError('The server has no ANTHROPIC_API_KEY.', RESTART);
  if (/[^!-~]/.test(key))
    throw new MachineError('ANTHROPIC_API_KEY has a space or an unusual character in it.', RESTART);
  return key;
}
