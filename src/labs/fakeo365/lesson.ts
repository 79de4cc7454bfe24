import type { Lesson } from '../../core/lab';
import { cheatSheet, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A colleague seems to have shared a salary review, and the link asks for the usual office sign-in. The page is a twin on another site, and one password opens her mail, calendar and documents.',
  steps: [
    "The outsider sends a sharing notice in a colleague's name.",
    'The link shows a familiar sign-in, with her account already filled in.',
    'She types her password, and the outsider uses it on the genuine site.',
  ],
  spot: 'You are asked to sign in though you already are, and your password manager offers nothing. Check the host before you type.',
  stoppedBy: {
    site: 'Replaces the password with a passkey, whose answer is good for one origin only.',
    browser: 'Refuses to open the lookalike, or to send a work password to it.',
    person: 'Looks for the document in the office suite itself, or asks the colleague.',
  },
  references: [
    technique('T1598.003', 'Phishing for Information: Spearphishing Link'),
    cheatSheet('Multifactor Authentication'),
  ],
  quiz: [
    {
      question: 'The page already shows her email address. What does that prove?',
      options: [
        'That it can read her session with the office suite',
        'Only that the sender knew her address',
        'That she has signed in on this page before',
      ],
      answer: 1,
      why: 'Whoever sent the message has her address, and can put it in the link.',
    },
    {
      question: 'Would a six-digit code by text message have stopped this?',
      options: [
        'Yes, because the code reaches only her own phone',
        'Yes, because each code works only once',
        'No, the twin can ask for it and pass it on',
      ],
      answer: 2,
      why: 'Like a password, a code does not say where it was typed. The outsider needs to use it only once.',
    },
  ],
};
