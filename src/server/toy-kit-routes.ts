import type { Observation, Permission, Prompt } from '../core/run';
import type { Move, Obstacle, Toy, ToyHandler } from '../labs/kit/toy';
import type { Run } from '../runs/run';

/** Only a refusal to take input is a block. A notice may be a mere warning, and a swallowed move may be let through later. */
const OBSTACLES: Record<Obstacle, (move: string) => Observation> = {
  locked: () => ({
    kind: 'withheld',
    text: 'The browser let nothing be typed into the page.',
  }),
  covered: (move) => ({
    kind: 'fault',
    text: `Something, such as a policy's notice, covered or hid the page before this move: ${move}`,
  }),
  swallowed: (move) => ({
    kind: 'fault',
    text: `Something in the browser, such as a policy, held back this move: ${move}`,
  }),
};

function promptFor(
  name: string,
  { ask: text, real = 'click', permission }: Move,
  state: string,
  origin: string,
): Prompt {
  const target = { css: `[data-move="${name}"]`, called: "The place of the victim's move" };
  if (real === 'drag')
    return {
      kind: real,
      name,
      text,
      target,
      to: { css: `[data-drop="${name}"]`, called: 'The place to drop on' },
    };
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
  const [, verb, name = ''] = /^POST \/_(move|moved|stopped)\/([\w-]+)$/.exec(route) ?? [];
  const move = toy.moves && Object.hasOwn(toy.moves, name) ? toy.moves[name] : undefined;
  if (move && verb === 'moved') return () => run.answered(name);
  if (move && verb === 'stopped')
    return ({ body }) => {
      if (Object.hasOwn(OBSTACLES, body)) run.observe(OBSTACLES[body as Obstacle](move.ask));
    };
  // A frame uses the permissions of the page at the top, so that is the origin to grant them to.
  if (move)
    return (request) =>
      run.ask(promptFor(name, move, request.body, new URL(toy.entry(request)).origin));

  const handlers: Record<string, ToyHandler> = {
    'POST /_crashed': () =>
      run.observe({ kind: 'fault', text: "The lab's own page met an error." }),
    'POST /_replaced': ({ host, site }) =>
      run.observe({
        kind: 'fault',
        text: `Something, such as a policy's notice, replaced the page from ${host(site)}.`,
      }),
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
