// Well-formed values that belong to nobody. Each passes its format's own check.
import type { Dice } from './seeded';
import { times } from './seeded';

/** Numbers that the card networks and payment processors publish for testing. */
const TEST_CARDS = [
  '4111 1111 1111 1111',
  '4012 8888 8888 1881',
  '4242 4242 4242 4242',
  '4000 0566 5566 5556',
  '5555 5555 5555 4444',
  '5105 1051 0510 5100',
  '5200 8282 8282 8210',
  '2223 0031 2200 3222',
  '6011 1111 1111 1117',
  '6011 0009 9013 9424',
  '3782 822463 10005',
  '3714 496353 98431',
];

export const cardNumber = (dice: Dice): string => dice.pick(TEST_CARDS);

/** A Social Security number in area 666, which is never issued. */
export const nationalId = (dice: Dice): string =>
  `666-${dice.between(10, 99)}-${dice.between(1000, 9999)}`;

/** An employer's tax number with the prefix 07, which is not assigned. */
export const taxId = (dice: Dice): string => `07-${dice.digits(7)}`;

/** A British IBAN with true check digits, at the bank DEMO and the unassigned sort code 00-00-00. */
export function iban(dice: Dice): string {
  const account = `DEMO000000${dice.digits(8)}`;
  const asDigits = `${account}GB00`.replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36)));
  const check = String(98n - (BigInt(asDigits) % 97n)).padStart(2, '0');
  return `GB${check}${account}`.replace(/.{4}(?!$)/g, '$& ');
}

/** An ABA routing number with a true check digit, under the prefix 99, which no bank has. */
export function routingNumber(dice: Dice): string {
  const digits = `99${dice.digits(6)}`;
  const weighed = digits
    .split('')
    .reduce((total, digit, index) => total + Number(digit) * ([3, 7, 1][index % 3] ?? 0), 0);
  return digits + String((10 - (weighed % 10)) % 10);
}

export function apiKey(dice: Dice): string {
  const letters = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789'.split('');
  return `demo_test_${times(32, () => dice.pick(letters)).join('')}`;
}
