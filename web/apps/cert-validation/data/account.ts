import { apiKey } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import type { SensitiveData } from '../../../kit/sensitive/record';

const dice = seeded('certificate authority account');

export const CA_ACCOUNT: SensitiveData = {
  title: 'CA account',
  fileName: 'ca-account.csv',
  fields: [
    { label: 'Issuing CA', value: 'Larkfield Issuing CA E2' },

    { label: 'Account number', value: `CA-${dice.digits(9)}`, secret: true, kind: 'recordNumber' },
    { label: 'Enrollment API key', value: apiKey(dice), secret: true, kind: 'apiKey' },
  ],
};
