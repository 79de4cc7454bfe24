import { ASIDE, collect, perRun, signal, type Toy, type ToyRun } from '../kit/toy';

/** The news that the outsider's page found window.opener empty. */
const noOpener = perRun(() => {
  let tell = (): void => undefined;
  const told = new Promise<void>((resolve) => (tell = resolve));
  return { tell, told };
});

/** Closing the first window empties window.opener too, so that window has to vouch for the browser. */
function vouch(run: ToyRun): void {
  void noOpener(run).told.then(() =>
    run.observe({
      kind: 'withheld',
      text: "The browser gave the outsider's page no handle on the window that opened it.",
    }),
  );
}

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/board'),
  moves: {
    read: { ask: 'Open the link that a neighbour has posted.', real: 'click' },
    password: {
      ask: 'You seem to have been signed out. Click the field to type the demo password.',
    },
    'sign-in': { ask: 'Sign in again.' },
  },
  sites: {
    victim: {
      'GET /board': ({ url }) => ({
        page: 'board',
        slots: {
          link: url('outsider', '/recipe'),
          probe: url('outsider', '/_probe'),
          news: url('victim', `${ASIDE}no-opener`),
        },
      }),
      [`GET ${ASIDE}no-opener`]: ({ run }) => noOpener(run).told,
      'POST /signal/still-open': ({ run }) => vouch(run),
      'POST /signal/no-window': ({ run }) => {
        run.observe({ kind: 'unable', text: 'The browser did not open the second window.' });
        // Or it did, and forced noopener on it.
        vouch(run);
      },
      'POST /signal/no-host': signal('unreached', "The outsider's site could not be opened."),
    },
    outsider: {
      'GET /recipe': ({ run, url }) => {
        run.log('GET /recipe: the victim opened the link in a new window');
        return { page: 'recipe', slots: { lookalike: url('outsider', '/sign-in') } };
      },
      'POST /signal/no-opener': ({ run }) => {
        run.log('window.opener is null');
        run.log('The first window is out of reach');
        if (!run.defence) return noOpener(run).tell();
        run.observe({
          kind: 'defended',
          text: "The link was opened with noopener, and the outsider's page found window.opener empty.",
        });
      },
      'POST /signal/closed': signal('unable', 'The first window was closed before it was swapped.'),
      'POST /signal/denied': signal(
        'withheld',
        "The browser refused to let the outsider's page steer the window that opened it.",
      ),
      'GET /sign-in': ({ run }) => {
        run.log('GET /sign-in: the first window now shows the lookalike');
        return { page: 'sign-in', slots: { password: run.marker } };
      },
      'POST /collect': collect(
        'The first window was swapped for a lookalike, and the demo password',
        (marker) => ['user = robin.ashby', `password = ${marker}`],
      ),
      'POST /signal/sent': signal('attempted', 'The lookalike tried to send the demo password.'),
    },
  },
};
