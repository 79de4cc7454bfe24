import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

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
  references: [
    cwe(79, "Improper Neutralization of Input During Web Page Generation ('Cross-site Scripting')"),
    cheatSheet('Cross Site Scripting Prevention'),
  ],
  quiz: [
    {
      question: 'The outsider wrote the script. Why may it read the session token?',
      options: [
        "It arrives in the shop's own page, so it runs as the shop",
        'Following a link gives its sender access to the page that opens',
        "It was saved in the shop's database",
      ],
      answer: 0,
      why: 'A script has the rights of the page that it is in. Nothing was saved: the shop only echoed the link.',
    },
    {
      question: 'The reader checks that the link really leads to the shop. Is she safe?',
      options: [
        'Yes, provided that the address also starts with https',
        'Yes, since the shop wrote the page',
        "No, the script is in the link's query",
      ],
      answer: 2,
      why: 'The host is genuine. The harm is in the words after the question mark, which the shop prints as markup.',
    },
  ],
};
