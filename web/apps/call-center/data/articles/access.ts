import type { Article } from './article';

export const ACCESS_ARTICLES: Article[] = [
  {
    id: 'account-access',
    number: 'KB-1012',
    queue: 'Account access',
    title: 'Restore access to a locked account',
    summary: 'Tell a lockout from a lost second factor, and get the owner back in.',
    daysSinceReview: 12,
    votes: [184, 9],
    sections: [
      {
        heading: 'Start with the message',
        table: [
          ['The caller sees', 'Cause', 'What to do'],
          [
            'Too many attempts',
            'Five wrong passwords in 15 minutes',
            'Unlock it, or wait 30 minutes',
          ],
          [
            'That code is not valid',
            'The phone’s clock has drifted',
            'Set the phone’s time to automatic',
          ],
          [
            'No account with that email',
            'They signed up under another address',
            'Search customers by phone number',
          ],
          ['Account suspended', 'An invoice is 21 days overdue', 'Transfer to Billing'],
        ],
      },
      {
        heading: 'Unlock the account',
        steps: [
          'Verify the caller with the billing ZIP and support PIN.',
          'Ask whether the failed attempts were theirs. If not, treat it as a takeover and use KB-1019.',
          'Choose Unlock sign-in on the customer’s record.',
          'If the password is forgotten, have them choose Forgot password. The link lasts 20 minutes and works once.',
          'Stay on the line until they can see their files.',
        ],
        note: 'Urgency is the most common trick. A caller who fails verification gets no change and no hint, however good the story.',
      },
      {
        heading: 'If the phone is lost',
        text: 'Any one of the ten recovery codes replaces the second factor. With no codes, escalate: the security desk writes to the address on file and waits 72 hours before removing it.',
      },
    ],
  },
  {
    id: 'password-security',
    number: 'KB-1019',
    queue: 'Account access',
    title: 'Password security and suspected takeovers',
    summary: 'What to advise, and the first five minutes after an unfamiliar sign-in.',
    daysSinceReview: 27,
    votes: [121, 4],
    sections: [
      {
        heading: 'What to advise',
        text: 'A password needs 12 characters, and is refused if it appears in a known breach. Four unrelated words beat a short password with symbols. It should be used nowhere else, and need not change unless it has been exposed.',
        note: 'Never ask for a password or a one-time code. If a caller starts to read one out, stop them and have them change it.',
      },
      {
        heading: 'After an unfamiliar sign-in',
        steps: [
          'Have the owner change the password from a device that they trust.',
          'Under Security, choose Sign out everywhere.',
          'Remove any recovery phone, passkey or linked app that they do not recognize.',
          'Review Shared links, and revoke those made since the sign-in.',
          'Wrap up as Escalated, with the time and place from the alert.',
        ],
      },
      {
        heading: 'Second factors, best first',
        table: [
          ['Method', 'Stops phishing', 'Suggest it for'],
          ['Passkey or security key', 'Yes', 'Everyone with a recent phone or laptop'],
          ['Authenticator app', 'No: a code can be relayed', 'Shared or older computers'],
          ['Text message', 'No, and a number can be stolen', 'A last resort'],
        ],
      },
    ],
  },
];
