import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import type { BrandRow } from '../../../src/core/admin';
import { useChanger } from '../server-data';
import { FileButton } from '../ui/file-button';
import { Fault } from '../views/fault';
import { FormSheet } from '../views/form';

const MOST_BYTES = 2_000_000;
const PICTURES = {
  logoLight: 'Logo for a light page',
  logoDark: 'Logo for a dark page',
  favicon: 'Tab icon',
};
type Place = keyof typeof PICTURES;

const asUrl = (svg: string | null | undefined): string | undefined =>
  svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : undefined;

export function picturesOf(brand?: BrandRow): Record<Place, string | undefined> {
  return {
    logoLight: asUrl(brand?.logoSvgLight),
    logoDark: asUrl(brand?.logoSvgDark),
    favicon: brand?.faviconDataUrl ?? undefined,
  };
}

/** As an image, an SVG runs no script and fetches nothing. */
export function PicturePatch({
  src,
  alt,
  dark,
  className,
}: {
  src?: string;
  alt: string;
  dark?: boolean;
  className: string;
}): ReactNode {
  return (
    <span
      className={clsx(
        'flex items-center justify-center rounded-md border p-1 text-xs',
        dark ? 'bg-zinc-900 text-zinc-400' : 'bg-white text-zinc-600',
        className,
      )}
    >
      {src ? <img src={src} alt={alt} className="size-full object-contain" /> : 'None'}
    </span>
  );
}

function asDataUrl(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

/** Makes a brand, or gives one new pictures. The server has the last word on each file. */
export function BrandForm({
  brand,
  onClose,
}: {
  brand?: BrandRow;
  onClose: () => void;
}): ReactNode {
  const { submit } = useChanger();
  const [chosen, setChosen] = useState<Partial<Record<Place, { name: string; url: string }>>>({});
  const [fault, setFault] = useState<string>();

  function choose(place: Place, file: File): void {
    if (file.size > MOST_BYTES)
      return setFault(`${file.name} is too large: a logo can have 2 MB at most.`);
    setFault(undefined);
    asDataUrl(file).then(
      (url) => setChosen((before) => ({ ...before, [place]: { name: file.name, url } })),
      ({ message }: Error) => setFault(message),
    );
  }
  const uploads = Object.fromEntries(
    Object.entries(chosen).map(([place, { name, url }]) => [
      place,
      { name, base64: url.split(',')[1] ?? '' },
    ]),
  );

  return (
    <FormSheet
      title={brand ? `Pictures of ${brand.name}` : 'New brand'}
      initial={{ name: brand?.name ?? '' }}
      fields={brand ? [] : [{ name: 'name', label: 'Company name' }]}
      onClose={onClose}
      onSubmit={async ({ name }) =>
        (
          await submit('/brands', { body: { name, ...uploads, replace: brand !== undefined } })
        )?.replace(/ Add --replace.*/, '')
      }
    >
      {() => (
        <>
          <div className="grid gap-3 sm:grid-cols-3">
            {(Object.keys(PICTURES) as Place[]).map((place) => (
              <div key={place} className="grid gap-2">
                <PicturePatch
                  className="h-16"
                  dark={place === 'logoDark'}
                  alt={`Preview: ${chosen[place]?.name ?? PICTURES[place]}`}
                  src={chosen[place]?.url ?? picturesOf(brand)[place]}
                />
                <FileButton
                  label={PICTURES[place]}
                  accept=".svg,.png,.jpg,.jpeg,.ico"
                  onFile={(file) => choose(place, file)}
                />
              </div>
            ))}
          </div>
          <p className="text-soft">SVG, PNG or JPEG, up to 2 MB each. All three are optional.</p>
          <Fault>{fault}</Fault>
        </>
      )}
    </FormSheet>
  );
}
