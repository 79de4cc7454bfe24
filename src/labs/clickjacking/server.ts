import type { Toy } from '../kit/toy';

export const toy: Toy = {
  entry: ({ url }) => url('pairedOutsider', '/prize'),
  sites: {
    pairedOutsider: {
      'GET /prize': ({ run, url }) => {
        run.log('GET /prize: decoy delivered, with an invisible frame over its button');
        return { page: 'prize', slots: { framed: url('pairedVictim', '/sharing') } };
      },
      'POST /signal/lined-up': ({ run }) => {
        run.log('The storage site is in the frame. Waiting for a click');
        run.ask({
          kind: 'click',
          name: 'claim',
          text: 'Click “Claim your prize”, as the victim would.',
          target: { css: '#claim', called: 'The prize button' },
        });
      },
    },
    pairedVictim: {
      'GET /sharing': ({ run, url }) => {
        const sharing = { page: 'sharing', slots: { token: run.marker } };
        // #region vulnerable
        // The reply says nothing about framing, so any site may frame this page.
        if (!run.defence) return sharing;
        // #endregion
        // #region fixed
        // The browser will draw this page in no frame, and reports each attempt.
        const policy = `frame-ancestors 'none'; report-uri ${url('pairedVictim', '/violation')}`;
        return { ...sharing, policy };
        // #endregion
      },
      'POST /violation': ({ run, body }) => {
        if (!body.includes('frame-ancestors')) return;
        run.observe({
          kind: 'defended',
          text: 'The storage site forbade framing, and the browser reported a frame-ancestors violation.',
        });
      },
      'POST /share': ({ run, body, host }) => {
        if (body !== run.marker) return;
        run.log('“Tax returns” is now shared with the outsider', 'loot');
        run.log(`share link = ${run.marker}`, 'loot');
        run.observe({
          kind: 'exposed',
          text: `A real click on the decoy pressed the hidden Share button, and ${host('pairedVictim')} shared the folder.`,
        });
      },
    },
  },
};
