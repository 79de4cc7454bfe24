import type { Lesson } from '../../core/lab';
import { cwe, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A company relies on one filter, which recognises attacks that have been seen before. In this model a new attack walks past it, and nothing else stands between a browser tab and the company's files.",
  steps: [
    'A page attacks an imaginary flaw that the filter has never seen.',
    'The code leaves the tab, and uses whatever the account can open.',
    "It sends the company's files to the attacker's server.",
  ],
  spot: 'Watch for what comes after the flaw: a browser starting other programs, an account opening unusual files, or data going to a new address.',
  stoppedBy: {
    browser: 'Runs each page in a sandbox, so that one flaw is not enough.',
    site: 'The organisation limits what each account can open, and where data can be sent.',
  },
  references: [
    technique('T1189', 'Drive-by Compromise'),
    cwe(653, 'Improper Isolation or Compartmentalization'),
  ],
  quiz: [
    {
      question: 'Why can a sandbox help against a flaw that nobody knows about?',
      options: [
        'It downloads new threat signatures sooner than a filter does',
        'It limits what code can do, whichever flaw let it in',
        'It repairs the flaw as the page loads',
      ],
      answer: 1,
      why: 'A filter must recognise the attack. A sandbox need not, so the attacker has to find a second flaw.',
    },
    {
      question: 'Only the outbound rules held. What is true afterwards?',
      options: [
        'The laptop and the account still need cleaning up',
        'Nothing was harmed, because nothing was sent',
        'The other layers are useless, and can be switched off',
      ],
      answer: 0,
      why: 'A late layer limits the damage. Everything in front of it has still been taken.',
    },
  ],
};
