import { unaccented } from '../../../src/core/text';
import { nth, type Dice } from './seeded';

const GIVEN = {
  F: 'Amara Beatrice Carmen Dana Elena Farah Grace Hannah Imani Joyce Keiko Leila Marisol Naomi Olivia Paloma Renee Simone Tessa Uma Vivian Wren Yara Zoe Anika Bridget Colette Deepa Erin Fiona'.split(
    ' ',
  ),
  M: 'Andre Bernard Caleb Dmitri Emeka Felix Gordon Hassan Isaac Julian Kenji Lionel Martin Nikhil Omar Patrick Rafael Stefan Theo Victor Wesley Xavier Yusuf Zane Arjun Colin Diego Elliot Grant Hugo'.split(
    ' ',
  ),
};
const FAMILIES =
  'Abernathy Baptiste Castellano Delacroix Eriksen Fairbanks Gutiérrez Haddad Ishikawa Jankowski Kowalczyk Lindgren Mbeki Nakamura Okafor Pellegrino Quigley Rasmussen Sandoval Thibodeaux Underhill Vasquez Whitaker Xiong Yilmaz Zielinski Brennan Chaudhry Dubois Esposito Fontaine Gallagher Hoang Iverson Kaplan Moreau Novak Osei Petrov Ashworth Bellamy Calloway Desai Ellison Ferreira Greenberg Holloway Ibarra Jovanovic Kessler Lombardi Mahoney Nguyen Oyelaran Prescott Rahimi Sutherland Tanaka Upton Valdez Winslow Yoon Acheson Banerjee Cordova Donnelly Engstrom Fitzroy Guerrero Hathaway Iyer Jessup Kirkland Larkin Montoya Nyberg Ortega Pruitt Radcliffe Soriano'.split(
    ' ',
  );
const STREETS =
  'Alder Birchwood Canal Dunmore Elmhurst Foundry Garnet Harbor Juniper Kestrel Larkspur Mill Orchard Quarry Sycamore Tamarack'.split(
    ' ',
  );
const PLACES = [
  ['Chicago', 'IL', '606', '312'],
  ['Austin', 'TX', '787', '512'],
  ['Denver', 'CO', '802', '303'],
  ['Seattle', 'WA', '981', '206'],
  ['Boston', 'MA', '021', '617'],
  ['Atlanta', 'GA', '303', '404'],
  ['Columbus', 'OH', '432', '614'],
  ['Portland', 'OR', '972', '503'],
  ['Raleigh', 'NC', '276', '919'],
  ['Phoenix', 'AZ', '850', '602'],
  ['Minneapolis', 'MN', '554', '612'],
  ['Sacramento', 'CA', '958', '916'],
] as const;

export interface Address {
  street: string;
  city: string;
  state: string;
  zip: string;
  /** In the range 555-01xx, which is kept for fiction. */
  phone: string;
}

/** A made-up person. */
export interface Person extends Address {
  name: string;
  given: string;
  family: string;
  sex: 'F' | 'M';
  email: string;
}

export function address(dice: Dice): Address {
  const [city, state, zip, area] = dice.pick(PLACES);
  return {
    street: `${dice.between(12, 4890)} ${dice.pick(STREETS)} ${dice.pick(['St', 'Ave', 'Rd', 'Ln', 'Blvd'])}`,
    city,
    state,
    zip: zip + dice.digits(2),
    phone: `(${area}) 555-01${dice.digits(2)}`,
  };
}

export const addressLine = ({ street, city, state, zip }: Omit<Address, 'phone'>): string =>
  `${street}, ${city}, ${state} ${zip}`;

/** Under `.example`, which nobody can register. */
export const domainOf = (company: string): string =>
  `${unaccented(company).replace(/[^a-z0-9]/g, '')}.example`;

export const emailOf = (name: string, domain: string): string =>
  `${unaccented(name)
    .replace(/[^a-z ]/g, '')
    .replaceAll(' ', '.')}@${domain}`;

/** No two have one name, and the first 80 differ in family name too. */
export function people(dice: Dice, count: number, domain = 'mail.example'): Person[] {
  const families = dice.some(FAMILIES, FAMILIES.length);
  const first = dice.between(0, GIVEN.F.length);
  return Array.from({ length: count }, (_, index) => {
    const sex = dice.pick(['F', 'M'] as const);
    const family = nth(families, index);
    const given = nth(
      GIVEN[sex],
      first + (index % families.length) * 7 + Math.floor(index / families.length),
    );
    const name = `${given} ${family}`;
    return { name, given, family, sex, email: emailOf(name, domain), ...address(dice) };
  });
}
