import type { Toy } from '../kit/toy';

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/workspace'),
  moves: {
    theme: { ask: 'You are a guest. Click the box to type a theme with one extra key.' },
    apply: { ask: "Apply the theme, and watch the members' roles." },
  },
  sites: {
    victim: {
      'GET /workspace': ({ run }) => {
        run.log('Joined the workspace as a guest');
        return { page: 'workspace', slots: { key: run.marker } };
      },
      'POST /signal/polluted': ({ run, body }) => {
        if (body !== run.marker) return;
        run.log('Applied a theme with a key that leads to Object.prototype');
        run.log('Every object in the page now has isAdmin', 'loot');
        run.log(`workspace key = ${run.marker}`, 'loot');
        run.observe({
          kind: 'exposed',
          text: `The merge wrote isAdmin to Object.prototype, and the page showed a guest the admins' key, ${run.marker}.`,
        });
      },
      'POST /signal/skipped': ({ run }) => {
        run.log('Applied a theme with a key that leads to Object.prototype');
        run.log('The key was skipped. Still a guest');
        run.observe({
          kind: 'defended',
          text: 'The merge skipped the dangerous key, and a new object inherited no isAdmin.',
        });
      },
    },
  },
};
