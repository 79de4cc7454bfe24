import { signal, type ToyContext, type ToyHandler } from '../toy';

interface Wording {
  /** Such as "the position". */
  subject: string;
  /** Why there may be no result, even with the permission. */
  noResult: string;
}

/** What a page of the outsider's needs in order to report: the marker, and where to send it. */
export function reportSlots({ run, url }: ToyContext): Record<string, string> {
  return { marker: run.marker, collect: url('outsider', '/collect') };
}

/** What each ending of `requestOnClick` means for the run. */
export function permissionRoutes({ subject, noResult }: Wording): Record<string, ToyHandler> {
  const unable =
    (text: string): ToyHandler =>
    ({ run }) => {
      run.log('Nothing came of it');
      run.observe({ kind: 'unable', text });
    };
  return {
    'POST /signal/asking': ({ run }) => run.log(`Asking the browser for ${subject}`),
    'POST /signal/prompted': ({ run }) =>
      run.ask({
        kind: 'wait',
        name: 'permission',
        text: "Answer the browser's own prompt. The victim would choose Allow.",
      }),
    'POST /signal/sent': signal('attempted', `The page got ${subject}, and tried to report that.`),
    'POST /signal/policy': ({ run }) => {
      run.log('Refused by a Permissions-Policy, with no prompt');
      run.observe(
        run.defence
          ? {
              kind: 'defended',
              text: `The widget asked for ${subject}, and got an error that names the site's Permissions-Policy.`,
            }
          : {
              kind: 'withheld',
              text: `The browser refused ${subject} under a permissions policy that the site did not set.`,
            },
      );
    },
    'POST /signal/settings': ({ run }) => {
      run.log('Refused, with no prompt');
      // The site's policy also makes a permission read as denied.
      run.observe(
        run.defence
          ? {
              kind: 'unable',
              text: `The request for ${subject} was refused, but nothing shows whether the fix or the browser did it.`,
            }
          : {
              kind: 'withheld',
              text: `The browser's own settings had already denied ${subject}, and it refused without asking.`,
            },
      );
    },
    'POST /signal/declined': unable(
      `The prompt for ${subject} was dismissed or declined, which a headless browser does by itself. That says nothing about protection.`,
    ),
    'POST /signal/unanswered': unable(`Nobody answered the browser's prompt for ${subject}.`),
    'POST /signal/unsupported': unable(`This browser offers pages no way to ask for ${subject}.`),
    'POST /signal/no-result': unable(noResult),
  };
}
