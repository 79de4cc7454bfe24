import type { Queue } from './team';

type Step = [title: string, words: string];

const MIDDLE: Record<Queue, Step[]> = {
  Billing: [
    ['Find the charge', 'Which date and amount do you see on your statement?'],
    ['Put it right', 'Here is what happened, and what I can do today.'],
  ],
  Technical: [
    ['Narrow it down', 'When did it start, and is it on one device or all?'],
    ['Test the fix', 'Please try it again while I stay on the line.'],
  ],
  'Account access': [
    ['Rule out a takeover', 'Were those recent sign-in attempts all yours?'],
    ['Restore access', 'Please sign in now. I will never ask for your password.'],
  ],
  Upgrades: [
    ['Learn the need', 'What are you storing, and on how many devices?'],
    ['Quote and confirm', 'This is the new monthly price. Shall I go ahead?'],
  ],
};

export const scriptFor = (queue: Queue): Step[] => [
  ['Greet', 'This is Dana in customer care. Our call is recorded.'],
  ['Confirm identity', 'May I have your billing ZIP and support PIN?'],
  ...MIDDLE[queue],
  ['Recap', 'To sum up what we did today… Is there anything else?'],
];
