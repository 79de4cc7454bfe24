import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A pharmacy and a job site show the same ratings badge, which is also a tracker. It measures your browser on each, arrives at the same id, and links the two visits without a cookie.',
  steps: [
    'On the pharmacy, the badge reads your screen size, time zone, language and more.',
    'It boils the readings down to a short id, and stores nothing.',
    'On the job site it does the same, and the two ids match.',
  ],
  spot: 'There is no prompt and no cookie to find. Look for the same outside host on unrelated sites, and for scripts that draw on a canvas that is never shown.',
  stoppedBy: {
    site: 'Embeds the badge in a sandbox that runs no scripts.',
    browser: 'Blocks known trackers, or gives each site slightly different readings.',
  },
  references: [
    cwe(359, 'Exposure of Private Personal Information to an Unauthorized Actor'),
    {
      id: 'W3C',
      title: 'Mitigating Browser Fingerprinting in Web Specifications',
      url: 'https://www.w3.org/TR/fingerprinting-guidance/',
    },
  ],
  quiz: [
    {
      question: 'You clear your cookies and come back. What happens to the id?',
      options: [
        'It is lost, and the tracker must make a new one',
        'It comes out the same',
        'It works on one site only',
      ],
      answer: 1,
      why: 'The id is worked out afresh each time, from things that clearing cookies does not change.',
    },
    {
      question: 'With scripts off in the badge, what does the tracker still get?',
      options: [
        'Your IP address and request headers',
        'The way that your machine draws on a canvas',
        'Nothing at all',
      ],
      answer: 0,
      why: 'The badge is still fetched from its server. Only serving a copy from the site itself avoids that.',
    },
  ],
};
