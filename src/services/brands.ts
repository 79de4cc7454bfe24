import { randomBytes } from 'node:crypto';
import type { Branding } from '../core/api';
import { UserError } from '../core/errors';
import { didYouMean } from '../core/suggest';
import { fold, oneLine } from '../core/text';
import type { StoreData, StoredBrand } from '../store/schema';
import { change, type Caller } from './change';

const LONGEST_NAME = 120;

/** Hexadecimal, so that it neither looks like a flag nor loses its end in a chat message. */
export const newBrandKey = (): string => randomBytes(16).toString('hex');

export function findBrand({ brands }: StoreData, name: string): StoredBrand | undefined {
  return brands.find(({ companyName }) => fold(companyName) === fold(name));
}

export function requireBrand(data: StoreData, name: string): StoredBrand {
  const brand = findBrand(data, name);
  if (brand) return brand;
  throw new UserError(
    `There is no brand "${name}".`,
    didYouMean(
      name,
      data.brands.map(({ companyName }) => companyName),
      'Make it with: demoportal admin brands add NAME',
    ),
  );
}

/** With `replace`, a brand of that name gets the given pictures, and keeps its others and its key. */
export async function addBrand(
  caller: Caller,
  given: Branding,
  replace = false,
): Promise<StoredBrand> {
  const companyName = oneLine(given.companyName, "A brand's name", LONGEST_NAME);
  const data = await change(caller, 'brands.add', companyName, (draft) => {
    const existing = findBrand(draft, companyName);
    if (existing && !replace)
      throw new UserError(
        `There is a brand "${existing.companyName}" already.`,
        'Add --replace to give it these pictures and keep its links working.',
      );
    const pictures = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
    if (existing) Object.assign(existing, pictures, { companyName });
    else draft.brands.push({ ...given, companyName, key: newBrandKey() });
  });
  return requireBrand(data, companyName);
}

export async function removeBrand(caller: Caller, name: string): Promise<void> {
  await change(caller, 'brands.remove', name, (data) => {
    const brand = requireBrand(data, name);
    data.brands = data.brands.filter((each) => each !== brand);
  });
}

export async function rotateBrandKey(caller: Caller, name: string): Promise<StoredBrand> {
  const data = await change(caller, 'brands.rotate-key', name, (draft) => {
    requireBrand(draft, name).key = newBrandKey();
  });
  return requireBrand(data, name);
}
