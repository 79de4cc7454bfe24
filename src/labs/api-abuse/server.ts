import { reportSlots } from '../kit/permission/routes';
import { collect, signal, type Toy, type ToyRun } from '../kit/toy';
import { FEATURES, FEATURE_NAMES } from './features';

function headersFor(run: ToyRun): Record<string, string> {
  if (!run.defence) return {};
  // #region fixed
  // Features that are open by default stay open until the site names them.
  return {
    'Permissions-Policy':
      'ch-ua-high-entropy-values=(self), gamepad=(self), picture-in-picture=(self), sync-xhr=(self)',
  };
  // #endregion
}

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/recipe'),
  moves: { vote: { ask: 'Vote in the poll beside the recipe.' } },
  sites: {
    victim: {
      'GET /recipe': ({ run, url }) => ({
        page: 'recipe',
        slots: { widget: url('outsider', '/poll') },
        headers: headersFor(run),
      }),
    },
    outsider: {
      'GET /poll': (request) => {
        request.run.log('GET /poll: widget embedded in the recipe');
        return { page: 'poll', slots: reportSlots(request) };
      },
      'GET /ping': () => undefined,
      'POST /collect': (request) => {
        const open = FEATURE_NAMES.filter((name) => request.body.split(' ').includes(name));
        return collect(
          `The widget found ${open.length} of ${FEATURE_NAMES.length} features open with no prompt, and its report`,
          (marker) => [`visitor ${marker}`, ...open.map((name) => `open: ${FEATURES[name]}`)],
        )(request);
      },
      'POST /signal/sent': signal(
        'attempted',
        'The widget found features open, and tried to report them.',
      ),
      'POST /signal/policy': ({ run }) => {
        run.log(`Tried ${FEATURE_NAMES.length} features`);
        run.log('None is open: a Permissions-Policy is in force');
        run.observe(
          run.defence
            ? {
                kind: 'defended',
                text: "The widget found every feature shut, and got an error that names the site's Permissions-Policy.",
              }
            : {
                kind: 'withheld',
                text: 'The browser shut every feature, under a permissions policy that the site did not set.',
              },
        );
      },
      'POST /signal/nothing': signal(
        'unable',
        'None of the features works in this browser, and nothing shows that a policy shut them.',
      ),
    },
  },
};
