import { twins } from '../kit/lookalike/sites';

export const toy = twins(
  {
    name: 'Larchyard',
    look: 'workshop',
    logo: 'M12 22V3M7 8l5-5 5 5M5 13l7-6 7 6M3 19l9-7 9 7',
    heading: 'Back to your code',
    account: 'robin-ashby · halden-freight',
    decoyPath: '/larchyard/sign-in',
    prize: '14 private repositories, and the right to publish',
  },
  { from: 'Larchyard Builds', message: 'Release 4.2 has failed. Sign in to read the log.' },
);
