import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A travel-money site has moved to HTTPS, but its page still asks for one script over plain HTTP. Anyone on the same network could swap that script and take over the page, so current browsers refuse to fetch it.',
  steps: [
    'As a control, the page is opened over HTTP, and its script is swapped on the way.',
    'The same page is opened over HTTPS, and asks for the same http:// script.',
    'A current browser refuses before the request leaves the machine.',
  ],
  spot: 'Part of a secure page is missing, and the developer console has a "Mixed Content" error that names an http:// address.',
  stoppedBy: {
    browser:
      'Blocks http:// scripts, frames and fetches on an HTTPS page, unless someone allows insecure content.',
    site: 'Asks for every part over HTTPS, so that there is nothing to block.',
  },
  references: [cwe(319, 'Cleartext Transmission of Sensitive Information')],
  quiz: [
    {
      question: 'The page itself is encrypted. Why does one http:// script matter?',
      options: [
        "It reveals the site's private key to anyone who is listening",
        'Whoever swaps it can read and change the whole page',
        'It makes the certificate expire early',
      ],
      answer: 1,
      why: 'A script runs with all the rights of the page that includes it, however it got there.',
    },
    {
      question: 'Why does the lab open the page over HTTP first?',
      options: [
        'To put the script into the cache',
        'Browsers need an HTTP visit before they will accept a certificate',
        'To show that the script can be reached at all',
      ],
      answer: 2,
      why: 'A script may fail to load for many reasons. The twin shows that HTTPS is the only difference.',
    },
  ],
};
