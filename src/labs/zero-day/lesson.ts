import type { Lesson } from '../../core/lab';
import { technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    'An attacker finds a flaw in a browser before its maker does, so for a while there is no patch to install. In this model the patch comes out in time, but the attack works because the update is still waiting for a restart.',
  steps: [
    'The flaw is used in secret until the maker learns of it.',
    'The maker releases a patch, and more attackers learn of the flaw from it.',
    'The attack arrives before the patch has been installed.',
  ],
  spot: 'You cannot see an unknown flaw. You can see an update that is waiting, and how long it has waited.',
  stoppedBy: {
    browser: 'Updates itself, which shortens the window once a patch exists.',
    person: 'Restarts when an update asks, instead of putting it off.',
  },
  references: [technique('T1203', 'Exploitation for Client Execution')],
  quiz: [
    {
      question: 'When does your own exposure window close?',
      options: [
        'When the maker announces the flaw',
        'When the patch is released to the public',
        'When the patched version is running',
      ],
      answer: 2,
      why: 'A patch that is released, or even downloaded, changes nothing until it is the code that runs.',
    },
    {
      question:
        'Updates are automatic, and the attack comes before any patch exists. What can still help?',
      options: [
        'Checking for updates more often',
        'Other layers, such as a sandbox and limited rights',
        'A longer password',
      ],
      answer: 1,
      why: 'Updates shorten only the last stretch of the window. Before that, you can only limit what the flaw reaches.',
    },
  ],
};
