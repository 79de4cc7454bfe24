import { randomBytes } from 'node:crypto';
import type { BrandRow } from '../core/admin';
import type { Branding } from '../core/api';
import { UserError } from '../core/errors';
import { didYouMean } from '../core/suggest';
import { fold, oneLine } from '../core/text';
import type { StoreData, StoredBrand } from '../store/schema';
import { change, type Caller } from './change';

const LONGEST_NAME = 120;
/** Logos make a brand large, and the store is read whole. */
const MOST_FOR_A_USER = 50;

type Brands = Pick<StoreData, 'brands'>;

/** Hexadecimal, so that it neither looks like a flag nor loses its end in a chat message. */
export const newBrandKey = (): string => randomBytes(16).toString('hex');

export function findBrand({ brands }: Brands, name: string): StoredBrand | undefined {
  return brands.find(({ companyName }) => fold(companyName) === fold(name));
}

export function requireBrand(data: Brands, name: string): StoredBrand {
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

/** A user has their own brands and the team's, which have no owner. */
export function visibleTo({ onlyOwn, userId }: Caller, { brands }: Brands): Brands {
  return { brands: brands.filter(({ owner }) => !onlyOwn || !owner || owner === userId) };
}

const mayChange = ({ onlyOwn, userId }: Caller, { owner }: StoredBrand): boolean =>
  !onlyOwn || owner === userId;

function requireOwn(caller: Caller, data: StoreData, name: string): StoredBrand {
  const brand = requireBrand(visibleTo(caller, data), name);
  if (!mayChange(caller, brand))
    throw new UserError(
      `${brand.companyName} is the team's brand, which only an admin can change.`,
    );
  return brand;
}

export function ownerName({ users }: StoreData, { owner }: { owner?: string }): string {
  return owner ? (users.find(({ id }) => id === owner)?.email ?? 'a removed user') : 'team';
}

/** A brand's own key never expires, so only those who may change the brand see it. */
export function listBrands(caller: Caller, data: StoreData): BrandRow[] {
  return visibleTo(caller, data).brands.map((brand) => {
    const { companyName: name, key, logoSvgLight, logoSvgDark, faviconDataUrl } = brand;
    const own = mayChange(caller, brand);
    return {
      name,
      owner: ownerName(data, brand),
      mayChange: own,
      key: own ? key : undefined,
      logoSvgLight,
      logoSvgDark,
      faviconDataUrl,
    };
  });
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
    if (existing && !mayChange(caller, existing))
      throw new UserError(
        `The name "${companyName}" is taken.`,
        'Choose another, or ask an admin.',
      );
    const owner = caller.onlyOwn ? caller.userId : undefined;
    if (
      owner &&
      !existing &&
      draft.brands.filter((brand) => brand.owner === owner).length >= MOST_FOR_A_USER
    )
      throw new UserError(`A user has ${MOST_FOR_A_USER} brands at most.`, 'Remove one first.');
    if (existing && !replace)
      throw new UserError(
        `There is a brand "${existing.companyName}" already.`,
        'Add --replace to give it these pictures and keep its links working.',
      );
    const pictures = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
    if (existing) Object.assign(existing, pictures, { companyName });
    else draft.brands.push({ ...given, companyName, owner, key: newBrandKey() });
  });
  return requireBrand(data, companyName);
}

export async function removeBrand(caller: Caller, name: string): Promise<void> {
  await change(caller, 'brands.remove', name, (data) => {
    const brand = requireOwn(caller, data, name);
    data.brands = data.brands.filter((each) => each !== brand);
  });
}

export async function rotateBrandKey(caller: Caller, name: string): Promise<StoredBrand> {
  const data = await change(caller, 'brands.rotate-key', name, (draft) => {
    requireOwn(caller, draft, name).key = newBrandKey();
  });
  return requireBrand(data, name);
}
