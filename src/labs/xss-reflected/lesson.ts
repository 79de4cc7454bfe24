import type { Lesson } from '../../core/lab';

export const lesson: Lesson = {
  story:
    'A reader follows a link to a bookshop she trusts, with a script tucked into its search words. The shop prints the words back as markup, so the script runs as the shop and mails out her session.',
  steps: [
    'The outsider sends a link with a script in the search query.',
    'The shop writes the query into its page without escaping it.',
    'The script reads the session token and posts it to the outsider.',
  ],
  spot: 'A link to a site you know that is very long, or has %3Cscript in it. The page itself looks normal.',
  stoppedBy: {
    site: 'Escapes everything it echoes, and sets a Content Security Policy with a nonce.',
    browser: 'Refuses to send data to a destination that its policy does not trust.',
  },
};
