import { workday, type When } from '../../../kit/data/dates';
import { address, people, type Address } from '../../../kit/data/people';
import { iban, nationalId } from '../../../kit/data/secrets';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';

export interface Client extends Address {
  id: string;
  name: string;
  contact: string;
  since: When;
  ssn: string;
  iban: string;
}

const dice = seeded('legal clients');
const CLIENT_NAMES = [
  'Eleanor Whitcombe',
  'Brackenridge Mills, Inc.',
  'Tobias Okonkwo',
  'Larchmere Holdings LLC',
  'Quillfeather Optics Corp.',
  'Rosalind Achterberg',
  'Stonecrop Builders, Inc.',
  'Mateo Villareal',
  'Pennywhistle Foods LLC',
];
const officers = people(dice, CLIENT_NAMES.length);

export const identityFor = (name: string): Pick<Client, 'ssn' | 'iban'> => ({
  ssn: nationalId(seeded(name)),
  iban: iban(seeded(name)),
});

export const SEEDED_CLIENTS = CLIENT_NAMES.map((name, index): Client => ({
  ...address(dice),
  ...identityFor(name),
  id: `CL-${201 + index}`,
  name,
  contact: /Inc|LLC|Corp/.test(name) ? nth(officers, index).name : name,
  since: workday(-dice.between(200, 1400)),
}));
export const clients = collection('legal.clients', SEEDED_CLIENTS);
export const clientName = ({ clientId }: { clientId: string }): string =>
  clients.find(clientId)?.name ?? '';
