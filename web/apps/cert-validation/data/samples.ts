import expired from '../../../../fixtures/certificates/expired-chain.pem?raw';
import valid from '../../../../fixtures/certificates/valid-chain.pem?raw';
import weak from '../../../../fixtures/certificates/weak-self-signed.pem?raw';

export const SAMPLES = [
  { label: 'Valid chain', name: 'valid-chain.pem', text: valid },
  { label: 'Expired', name: 'expired-chain.pem', text: expired },
  { label: 'Weak and self-signed', name: 'weak-self-signed.pem', text: weak },
] as const;
