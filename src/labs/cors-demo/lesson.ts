import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A rail company's API tells the browser that whichever origin is asking may read its answers. A prize draw on a forgotten subdomain asks for a member's account, and gets her voucher code.",
  steps: [
    'The member is signed in, and opens a page on a subdomain that the outsider has taken over.',
    "That page calls the company's API, and the browser adds her cookie.",
    "The API copies the page's origin into its CORS header, so the page may read the answer.",
  ],
  spot: 'Send the API an Origin header that you have made up. If it comes back in Access-Control-Allow-Origin, with credentials allowed, any origin is trusted.',
  stoppedBy: {
    site: 'Compares the Origin with a short list of exact origins, and sends no CORS headers to the rest.',
    browser: "Refuses to open the outsider's page.",
  },
  references: [cwe(942, 'Permissive Cross-domain Security Policy with Untrusted Domains')],
  quiz: [
    {
      question: 'The cookie is SameSite=Lax. Why is it sent all the same?',
      options: [
        'CORS headers override the SameSite setting of a cookie',
        'Two subdomains of one domain are the same site',
        'Lax applies only to forms',
      ],
      answer: 1,
      why: 'SameSite compares registrable domains, while CORS compares whole origins. A subdomain passes the first test.',
    },
    {
      question: "With the allow-list on, what happens to the outsider's request?",
      options: [
        'It is answered, but the page may not read the answer',
        'The browser never sends it',
        'It is sent without the cookie, so the API answers with 401',
      ],
      answer: 0,
      why: 'A simple GET needs no preflight. CORS controls the reading, so a request that changes something needs its own protection.',
    },
  ],
};
