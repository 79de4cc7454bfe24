import type { Lesson } from '../../core/lab';
import { cwe, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A link opens the genuine sign-in provider, which asks whether a familiar photo printer may see her albums. The link has its own return address, the provider checks it loosely, and the access token goes to the outsider.',
  steps: [
    "The outsider writes a link to the provider, with a return address that only mentions the app's host.",
    'The user sees the genuine consent page, and allows the app.',
    'The provider sends her browser to the outsider, with the token in the address.',
  ],
  spot: 'A consent page that you did not start from the app itself. In its address, redirect_uri names some other host.',
  stoppedBy: {
    site: 'Compares the return address exactly, and issues only a one-time code that is tied to the app with PKCE.',
    browser: "Refuses to follow the redirect to the outsider's site.",
    person: 'Connects an app only from the app itself, and never from a message.',
  },
  references: [
    cwe(601, "URL Redirection to Untrusted Site ('Open Redirect')"),
    technique('T1528', 'Steal Application Access Token'),
  ],
  quiz: [
    {
      question: 'Would a passkey for the provider have stopped this?',
      options: [
        'Yes, it works on one origin only',
        'No, she is on the genuine provider all along',
        'Yes, a token cannot be used without the passkey',
      ],
      answer: 1,
      why: 'The sign-in is sound. The token is lost afterwards, when the provider sends it to the wrong place.',
    },
    {
      question: 'Which check of the return address is safe?',
      options: [
        "It starts with the app's host name",
        "It contains the app's host name, and uses HTTPS",
        'It equals the registered address',
      ],
      answer: 2,
      why: 'An outsider can make an address that starts with, or contains, any name. PKCE alone is no cure either, since he can start the request himself.',
    },
  ],
};
