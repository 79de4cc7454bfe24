import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A theatre finds a booking by pasting the customer's reference into an SQL query. An attacker types a quote mark and a condition that is always true, and gets everybody's tickets.",
  steps: [
    'The attacker types a quote mark, which ends the string in the query.',
    'The database reads the rest of the input as SQL.',
    'The new condition is true of every row, so the whole table comes back.',
  ],
  spot: "A lone quote mark brings up a database error. In the code, look for a query that is joined together from a visitor's text.",
  stoppedBy: { site: 'Keeps the SQL fixed, and passes every input as a bound parameter.' },
  references: [
    cwe(89, "Improper Neutralization of Special Elements used in an SQL Command ('SQL Injection')"),
    cheatSheet('SQL Injection Prevention'),
  ],
  quiz: [
    {
      question: 'What happens to the quote mark in a bound parameter?',
      options: [
        'It is removed before the query reaches the database',
        'It stays, as one more character of the value',
        'It makes the database refuse the query',
      ],
      answer: 1,
      why: "The SQL is parsed before the value is attached. That is why a name such as O'Neill still works.",
    },
    {
      question: "The page's script is changed to refuse quote marks. Is the site now safe?",
      options: [
        'No, the attacker can send the request without the page',
        'Yes, since the quote mark can no longer reach the server',
        'Only if it refuses two dashes as well',
      ],
      answer: 0,
      why: 'The attacker controls their own browser. Only the server can keep input apart from SQL.',
    },
  ],
};
