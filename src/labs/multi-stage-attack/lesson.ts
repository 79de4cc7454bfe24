import type { Lesson } from '../../core/lab';
import { cwe, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    'One click on a link sends a saleswoman to her own customer database, with a script in the search words. The script hands her session to the outsider, who uses it to export the customers.',
  steps: [
    "Lure: the link passes through the outsider's site, and on to the database's search page.",
    'Script and session: the page echoes a script, which sends her session token out.',
    'Export: the outsider presents the token, and is given the customer list.',
  ],
  spot: 'Each stage looks small. Join them up in the logs: an outside link, a search with a script in it, a post to a strange host, and then an export.',
  stoppedBy: {
    site: 'Breaks any one stage: checks links, escapes the search words, limits where pages send data, or checks the role before an export.',
    browser: "Refuses to contact the outsider's site, which ends it at the lure.",
    person: 'Does not follow an unexpected link from outside the company.',
  },
  references: [
    technique('T1566.002', 'Phishing: Spearphishing Link'),
    cwe(79, "Improper Neutralization of Input During Web Page Generation ('Cross-site Scripting')"),
    technique('T1539', 'Steal Web Session Cookie'),
  ],
  quiz: [
    {
      question: 'One fix breaks the chain. Why fix all four stages?',
      options: [
        'The outsider can swap one stage for another',
        'Each fix works only once the others are on',
        'Each fix stops a quarter of the records',
      ],
      answer: 0,
      why: 'A link that the mail filter stops can come by chat instead. The later fixes still hold then.',
    },
    {
      question: 'Only the export is fixed, and it is refused. What does the outsider have?',
      options: [
        'Nothing, since the chain was broken',
        'Her password, but not her session',
        'A working session',
      ],
      answer: 2,
      why: 'The first three stages happened. He can do whatever she can, until the session is ended.',
    },
  ],
};
