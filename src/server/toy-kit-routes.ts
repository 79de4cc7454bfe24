import type { Permission, Prompt } from '../core/run';
import type { Move, Toy, ToyHandler } from '../labs/kit/toy';
import type { Run } from '../runs/run';

function promptFor(
  name: string,
  { ask: text, real = 'click', permission }: Move,
  state: string,
  origin: string,
): Prompt {
  const target = { css: `[data-move="${name}"]` };
  if (real === 'drag')
    return { kind: real, name, text, target, to: { css: `[data-drop="${name}"]` } };
  // What is already denied needs nothing staged, which would keep the refusal out of the score.
  const wanted: Permission | undefined =
    permission && state !== 'denied'
      ? { name: permission, origin, undecided: state === 'prompt' }
      : undefined;
  return { kind: real, name, text, target, permission: wanted };
}

/**
 * What the lab kit's page scripts call, on every toy site. A page can only name a move. What a stage
 * then does is the toy's own to say.
 */
export function kitHandler(run: Run, toy: Toy, route: string): ToyHandler | undefined {
  const [, verb, name = ''] = /^POST \/_(move|moved)\/([\w-]+)$/.exec(route) ?? [];
  const move = toy.moves && Object.hasOwn(toy.moves, name) ? toy.moves[name] : undefined;
  if (move && verb === 'moved') return () => run.answered(name);
  // A frame uses the permissions of the page at the top, so that is the origin to grant them to.
  if (move)
    return (request) =>
      run.ask(promptFor(name, move, request.body, new URL(toy.entry(request)).origin));

  const handlers: Record<string, ToyHandler> = {
    'POST /_crashed': () =>
      run.observe({ kind: 'fault', text: "The lab's own page met an error." }),
    'GET /_tidy': () => ({ page: 'kit/tidy' }),
    'POST /_forget': ({ cookies }) => ({
      text: '',
      headers: {
        'Set-Cookie': [...cookies.keys()].map(
          (cookie) => `${cookie}=; Path=/r/${run.id}; Max-Age=0`,
        ),
      },
    }),
    'POST /_tidied': () => run.place({ tidy: undefined }),
  };
  return handlers[route];
}
