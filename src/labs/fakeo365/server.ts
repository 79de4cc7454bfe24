import { twins } from '../kit/lookalike/sites';

export const toy = twins(
  {
    name: 'Wrenfold',
    look: 'studio',
    logo: 'M2 7l8 5 6-7 6 3-4 2-3 8H8zM10 12l5 6M11 18v3',
    heading: 'Your desk is waiting',
    account: 'robin@halden-freight.example',
    decoyPath: '/wrenfold/shared-file',
    prize: 'mail, calendar and 312 shared documents',
  },
  {
    from: 'Dana in Finance',
    message: 'I have shared “Salary review” with you. Sign in to open it.',
  },
);
