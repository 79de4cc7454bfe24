import type { Toy } from '../toy';
import type { Model, Result } from './model';

/** Serves the lab's diagram. The page says only how far it has played: the result is worked out here. */
export function modelToy<Settings>(model: Model<Settings, Result>, ask: string): Toy {
  return {
    entry: ({ url }) => url('victim', '/model'),
    moves: { play: { ask } },
    sites: {
      victim: {
        'GET /model': () => ({ page: 'diagram' }),
        'POST /signal/step': ({ run, body }) => {
          const step = Number(body);
          const { exposed, story, summary } = model.run(model.opening(run.defence));
          for (const line of story.slice(0, step + 1)) run.log(line);
          if (step !== story.length) return;
          run.log(summary, exposed ? 'loot' : 'plain');
          run.observe({ kind: exposed ? 'exposed' : 'defended', text: summary });
        },
      },
    },
  };
}
