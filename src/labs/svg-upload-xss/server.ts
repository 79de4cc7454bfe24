import { collect, signal, type Toy } from '../kit/toy';
import avatar from './avatar.svg?raw';

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/profile'),
  moves: { enlarge: { ask: 'As a picture, the avatar is harmless. Now open it at full size.' } },
  sites: {
    victim: {
      'GET /profile': ({ run }) => {
        run.log('Uploaded avatar.svg, with a script inside it');
        run.log('A member is looking at the profile. In an <img>, the script cannot run');
        return { page: 'profile' };
      },
      'GET /avatar.svg': ({ run, url, headers }) => {
        if (headers['sec-fetch-dest'] === 'iframe')
          run.log('The member opened the file as a document');
        const text = avatar.replace('{{dropBox}}', url('outsider', '/collect'));
        // #region vulnerable
        // The upload is served from the site's own origin, just as it came.
        if (!run.defence) return { text, type: 'image/svg+xml' };
        // #endregion
        // #region fixed
        // The same file, with a policy: it may be drawn, but nothing in it may run.
        const policy = `script-src 'none'; report-uri ${url('victim', '/violation')}`;
        return { text, type: 'image/svg+xml', policy };
        // #endregion
      },
      'GET /account': ({ run }) => ({ json: { name: 'Robin Ashby', token: run.marker } }),
      'POST /violation': ({ run, body }) => {
        if (!body.includes('script-src')) return;
        run.log("The site's policy stopped the script. Nothing came back");
        run.observe({
          kind: 'defended',
          text: "The browser refused to run the avatar's script, and reported a script-src violation.",
        });
      },
      'POST /signal/sent': signal(
        'attempted',
        "The avatar's script ran and tried to send the account token.",
      ),
    },
    outsider: {
      'POST /collect': collect('The account token', (marker) => [
        'name = Robin Ashby',
        `token = ${marker}`,
      ]),
    },
  },
};
