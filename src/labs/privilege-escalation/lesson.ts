import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A staff portal checks that you are signed in, but not what you may do. An employee changes an id to read a colleague's salary, then changes one field to become an admin.",
  steps: [
    "The employee swaps their own id for a colleague's, and the server returns that record.",
    'The record shows that there is a role called admin.',
    'They save their own profile with that role, and the server stores it.',
  ],
  spot: "In the server's log, one session asks for other people's ids, or a role changes with no admin involved.",
  stoppedBy: {
    site: 'Checks on every request that this session may read this record and change this field.',
  },
  references: [
    cwe(639, 'Authorization Bypass Through User-Controlled Key'),
    cwe(915, 'Improperly Controlled Modification of Dynamically-Determined Object Attributes'),
  ],
  quiz: [
    {
      question: 'The portal switches to long random ids. Is the first flaw gone?',
      options: [
        'Yes, because nobody can guess a long random id',
        'Yes, if the ids are sent by POST',
        'No, a leaked id still works',
      ],
      answer: 2,
      why: 'Ids turn up in links, messages and logs. Only a check on who is asking closes the hole.',
    },
    {
      question: 'Where should the server learn your role from?',
      options: [
        'A hidden field that it put in the form itself',
        'Its own record of your session',
        'The address of the page',
      ],
      answer: 1,
      why: 'Whatever the browser sends can be edited, hidden fields included.',
    },
  ],
};
