import { money, whole } from '../../../kit/data/numbers';
import { ALLOWANCES, PLAN } from './billing';

export const TOPICS = ['Delivery', 'Developers', 'Billing', 'Security'] as const;
export interface Article {
  topic: (typeof TOPICS)[number];
  title: string;
  paragraphs: string[];
}

const ROWS: [topic: Article['topic'], title: string, ...paragraphs: string[]][] = [
  [
    'Delivery',
    'Why a text can arrive late',
    'Each sending number passes three messages a second to the carriers. Anything faster waits in a queue, in the order that you sent it.',
    'A large campaign can hold up urgent messages behind it. Send campaigns from one number, and receipts and sign-in codes from another.',
  ],
  [
    'Delivery',
    'Keep email out of spam',
    'Publish SPF, DKIM and DMARC records for every domain that you send from. Mailbox providers distrust mail that has none.',
    'Warm up a new domain over two weeks, and stop writing to addresses that bounce.',
  ],
  [
    'Delivery',
    'Handle opt-outs',
    'When somebody replies STOP, we block further texts to them from your number and send you a webhook.',
    'Only they can undo it, by replying START. You are not charged for blocked messages.',
  ],
  [
    'Developers',
    'Send your first message',
    'Create a key with the Send only scope, and pass it as a bearer token. Post a recipient and a body to /v1/messages.',
    'The reply holds a message ID. Use it to match the delivery webhook that follows.',
  ],
  [
    'Developers',
    'Verify a webhook signature',
    'We sign the raw bytes of each request with HMAC-SHA256. Compute the same digest, and compare the two in constant time.',
    'Check before you parse. Encoding the JSON again can change accented characters, and the digest with them.',
  ],
  [
    'Developers',
    'Rate limits and retries',
    'A key may make 100 requests a second. Beyond that we answer 429, with a Retry-After header.',
    'Send an idempotency key with each message, so that a retry is never delivered twice.',
  ],
  [
    'Billing',
    'How overage is charged',
    `The ${PLAN.name} plan costs ${money(PLAN.price)} a month. We keep sending when you pass a limit, and add the extra to that month's invoice.`,
    ...ALLOWANCES.map(
      ({ name, included, perThousand }) =>
        `${name}: ${whole(included)} included, then ${money(perThousand)} for each thousand.`,
    ),
  ],
  [
    'Billing',
    'Pay an invoice',
    'We issue an invoice on the first of each month, for the month before. It is due 30 days later.',
    'Open it under Invoices to pay with the card on file, or to download a copy.',
  ],
  [
    'Billing',
    'Dispute a charge',
    'Compare the invoice with the same month under Usage, which shows how the total built up day by day.',
    'If something still looks wrong, open a Billing ticket within 60 days and give the invoice number.',
  ],
  [
    'Security',
    'Replace a leaked API key',
    'Create a new key first, and deploy it. Then revoke the old one, which stops working at once.',
    'Treat a key as leaked if it has been in a chat, a ticket, a public repository or an AI assistant.',
  ],
  [
    'Security',
    'Choose the scope of a key',
    'Send only suits an app that notifies customers. Read only suits reports. Keep Full access for administration.',
    'Give each system its own key, so that you can revoke one without stopping the rest.',
  ],
  [
    'Security',
    'How long we keep messages',
    'We delete message bodies after 30 days, and delivery records after 13 months.',
    'To have the data of one recipient erased sooner, open a Security ticket.',
  ],
];

export const ARTICLES: Article[] = ROWS.map(([topic, title, ...paragraphs]) => ({
  topic,
  title,
  paragraphs,
}));
