import { now } from '../../../kit/data/dates';
import { collection } from '../../../kit/state/collection';
import type { Post } from '../../../kit/views/inbox';
import { FIRM, ME } from './desk';

export interface Conversation {
  id: string;
  with: string;
  firm: string;
  subject: string;
  ticker: string;
  unread: boolean;
  posts: Post[];
}

/** The other party speaks first, and then they take turns. */
const TALK: [name: string, firm: string, subject: string, ticker: string, ...lines: string[]][] = [
  [
    'Pilar Rios',
    FIRM,
    'Whitcombe trust: add to HLVX',
    'HLVX',
    'Saw the Halvex outlook. The trust is still under its technology target.',
    'Agreed. It is trading well, a few cents wide. How many?',
    'Start with 500 shares. I do not want to chase it.',
    'Market, or shall I work a limit?',
    'Market is fine at that size. Send me the average price when you are done, and check the settlement instructions: the custodian changed them last month.',
  ],
  [
    'Marcus Bell',
    'Aldermoor Securities',
    'Block: 85k BRKW offered',
    'BRKW',
    'We have a natural seller of 85k Brackwater. Any interest?',
    'Not with crude falling. Where is he?',
    'Two cents under the bid for the lot. Good until the close.',
  ],
  [
    'Ingrid Solberg',
    'Compliance',
    'VRDL is restricted',
    'VRDL',
    'Veradell is on the restricted list while the firm advises on its share sale. No orders in any account, please.',
  ],
  [
    'Tomas Reyes',
    'Operations',
    'Affirmations are complete',
    'CRTW',
    'All of the last session’s trades are affirmed. No breaks.',
    'Thanks. Did the Cartwell dividend post?',
    'It is due next week, and I will confirm it then.',
  ],
  [
    'Helen Achebe',
    'Finchley & Roe',
    'Call on the Zephrim recall',
    'ZPHM',
    'Our autos analyst is hosting a call on the recall. Shall I save you a line?',
    'Yes, please. We want to hear about the supplier claim.',
  ],
  [
    'Dev Malhotra',
    'Risk',
    'Technology weight',
    'QRNT',
    'A reminder to check sector weights in PORT before adding to software.',
    'Will do. I am rerunning the betas too.',
  ],
  [
    'Sofia Lindqvist',
    'Stannard Research',
    'Arvonne: estimates cut',
    'AVNQ',
    'We have cut our delivery forecast. The casting shortage looks like a three-quarter problem.',
  ],
  [
    'Owen Pritchard',
    'Trading Systems',
    'FIX key rotation',
    'MRDW',
    'The gateway key is due for rotation. You can do it in ADM. Please never paste it into a chat.',
  ],
];

export const conversations = collection<Conversation>(
  'finance.conversations',
  TALK.map(([name, firm, subject, ticker, ...lines], index) => ({
    id: `M-${501 + index}`,
    with: name,
    firm,
    subject,
    ticker,
    unread: index === 1 || index === 2,
    posts: lines.map((text, turn) => ({
      from: turn % 2 === 0 ? name : ME,
      at: now(-index * 47 - (lines.length - turn) * 3),
      text,
    })),
  })),
);
export const CONTACTS = TALK.map(([name, firm]) => ({ name, firm }));
