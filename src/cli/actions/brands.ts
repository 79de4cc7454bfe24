import { addBrand, removeBrand, rotateBrandKey } from '../../services/brands';
import {
  faviconFrom,
  logoFrom,
  requirePictureSize,
  type PictureFile,
} from '../../services/pictures';
import { cliCaller, type AdminFlags } from '../caller';
import { readInput } from '../input';
import { report, table } from '../output';

export interface BrandFlags extends AdminFlags {
  logoLight?: string;
  logoDark?: string;
  favicon?: string;
  replace?: boolean;
}

function picture(name: string | undefined, convert: (file: PictureFile) => string): string | null {
  return name === undefined ? null : convert({ name, bytes: readInput(name, requirePictureSize) });
}

export async function add(companyName: string, flags: BrandFlags): Promise<void> {
  const branding = {
    companyName,
    logoSvgLight: picture(flags.logoLight, logoFrom),
    logoSvgDark: picture(flags.logoDark, logoFrom),
    faviconDataUrl: picture(flags.favicon, faviconFrom),
  };
  const { companyName: name, key } = await addBrand(cliCaller(flags), branding, flags.replace);
  report(
    flags,
    { name, key },
    `Saved ${name}. Show it with --customer, or by adding ?key=${key} to an address.`,
  );
}

export async function list(flags: AdminFlags): Promise<void> {
  const brands = (await cliCaller(flags).store.read()).brands.map((brand) => ({
    name: brand.companyName,
    key: brand.key,
    pictures: Object.entries({
      'logo-light': brand.logoSvgLight,
      'logo-dark': brand.logoSvgDark,
      favicon: brand.faviconDataUrl,
    })
      .filter(([, stored]) => stored)
      .map(([kind]) => kind),
  }));
  const rows = brands.map(({ name, key, pictures }) => [name, key, pictures.join(', ')]);
  report(
    flags,
    { brands },
    rows.length > 0
      ? table([['NAME', 'KEY', 'PICTURES'], ...rows])
      : 'There are no brands. Make one with: demoportal admin brands add NAME',
  );
}

export async function remove(name: string, flags: AdminFlags): Promise<void> {
  await removeBrand(cliCaller(flags), name);
  report(flags, { success: true }, `Removed ${name}. Its links now open the portal unbranded.`);
}

export async function rotateKey(typed: string, flags: AdminFlags): Promise<void> {
  const { companyName: name, key } = await rotateBrandKey(cliCaller(flags), typed);
  report(
    flags,
    { name, key },
    `${name} has the new key ${key}. Links with the old one open the portal unbranded.`,
  );
}
