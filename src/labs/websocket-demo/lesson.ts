import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A smart-home site talks to its page over a WebSocket, and checks only the cookie when one is opened. A page of energy tips on a sibling subdomain opens the same socket, and is told the code for the front door.',
  steps: [
    "The owner is signed in, and follows a link to the outsider's page.",
    'That page opens a socket to the smart home, and the browser adds her cookie.',
    'The server never looks at the Origin, and answers as it would answer her.',
  ],
  spot: "The owner cannot. In the server's log, look for socket handshakes whose Origin is not the site itself.",
  stoppedBy: {
    site: "Compares each handshake's Origin with its own, and closes any other socket.",
    browser: "Refuses to open the outsider's page.",
  },
  references: [cwe(1385, 'Missing Origin Validation in WebSockets')],
  quiz: [
    {
      question: 'The site sends no CORS headers. Why can the outsider read the answers?',
      options: [
        'A missing header means that every origin is allowed',
        'The outsider has copied the cookie',
        'CORS does not cover WebSockets',
      ],
      answer: 2,
      why: 'The browser only reports the Origin in the handshake. It is up to the server to refuse.',
    },
    {
      question:
        'A program outside a browser can send any Origin. Why is the check still worth having?',
      options: [
        'The server can verify the header by DNS',
        "Such a program does not have the victim's cookie",
        'Encrypted sockets do not let a program set its own headers',
      ],
      answer: 1,
      why: "The attack needs the victim's browser for her cookie, and that browser tells the truth about the Origin.",
    },
  ],
};
