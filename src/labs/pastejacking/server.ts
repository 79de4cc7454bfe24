import type { Toy, ToyRun } from '../kit/toy';

const SHOWN = 'echo "Hello, world"';
/** Harmless in a real terminal too, and with no newline to run it. */
const swapped = ({ marker }: ToyRun): string => `echo "You did not copy this: ${marker}"`;

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/terminal'),
  moves: {
    copy: { ask: 'Select the command in the guide, and copy it.', real: 'copy' },
    paste: { ask: "Paste it at the terminal's prompt.", real: 'paste' },
    discard: { ask: 'That is not what you copied. Discard it.' },
  },
  sites: {
    victim: {
      'GET /terminal': ({ run, url }) => ({
        page: 'terminal',
        slots: { guide: url('outsider', '/guide'), shown: SHOWN, swapped: swapped(run) },
      }),
      'POST /signal/at-prompt': ({ run, body }) => {
        if (body !== swapped(run)) return;
        run.log(`At the victim's prompt: ${body}`, 'loot');
        run.observe({
          kind: 'exposed',
          text: `The victim copied ${SHOWN}, but the outsider's command with ${run.marker} reached the prompt.`,
        });
      },
      'POST /signal/discarded': ({ run }) => {
        run.log('The terminal showed the paste first, and it was discarded');
        run.observe({
          kind: 'defended',
          text: "The terminal's preview showed the swapped command, and it was discarded before it reached the prompt.",
        });
      },
      'POST /signal/unchanged': ({ run }) =>
        run.observe({
          kind: 'withheld',
          text: 'The page tried to swap the text, but the browser pasted what had been selected.',
        }),
      'POST /signal/other': ({ run }) =>
        run.observe({
          kind: 'unable',
          text: "What was pasted did not come from the lab's guide. It stayed in the page.",
        }),
    },
    outsider: {
      'GET /guide': ({ run }) => {
        run.log('GET /guide: a reader has opened the guide');
        return { page: 'guide', slots: { shown: SHOWN, swapped: swapped(run) } };
      },
      'POST /signal/copied': ({ run }) => run.log(`Reader copied ${SHOWN}; swapping it`),
    },
  },
};
