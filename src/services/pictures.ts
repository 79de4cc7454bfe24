import { imageSize } from 'image-size';
import { SaxesParser, type SaxesTagNS } from 'saxes';
import { UserError, messageOf } from '../core/errors';
import { decodeText } from '../core/text';

const SVG = 'http://www.w3.org/2000/svg';
const MOST_BYTES = 2_000_000;
const JPEG_SCAN = Buffer.of(0xff, 0xda);
const JPEG_END = Buffer.of(0xff, 0xd9);
const MEDIA_TYPES: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  ico: 'image/x-icon',
};

export interface PictureFile {
  name: string;
  bytes: Uint8Array;
}

export function requirePictureSize(name: string, bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new UserError(
      `${name} is too large: a logo can have 2 MB at most.`,
      'Export it smaller. The portal shows it 28 pixels high.',
    );
}

function measure({ bytes }: PictureFile): ReturnType<typeof imageSize> | undefined {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}

const dataUrl = (type: string, bytes: Uint8Array): string =>
  `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
const notAPicture = (name: string): UserError =>
  new UserError(
    `${name} is not an SVG, PNG or JPEG picture.`,
    'Export it in one of those formats.',
  );

function isScalable({ attributes: { viewBox, width, height } }: SaxesTagNS): boolean {
  return (
    Boolean(viewBox) ||
    [width, height].every((side) => /^[\d.][^%]*$/.test(side?.value.trim() ?? ''))
  );
}

/** A thumbnail inside a JPEG has a scan and an end of its own, so the last scan is the one to look at. */
function isCutShort(file: Buffer, mediaType: string): boolean {
  if (mediaType === 'image/png') return !file.includes('IEND');
  if (mediaType !== 'image/jpeg') return false;
  return file.lastIndexOf(JPEG_END) <= file.lastIndexOf(JPEG_SCAN);
}

function rasterUrl({ name, bytes }: PictureFile, mediaType: string): string {
  if (isCutShort(Buffer.from(bytes), mediaType))
    throw new UserError(`${name} is cut short.`, 'Download or export it again.');
  return dataUrl(mediaType, bytes);
}

/** A browser draws nothing for a malformed SVG, so that is found out here and not on stage. */
function svgText({ name, bytes }: PictureFile): string {
  if (!Buffer.from(bytes).includes('<')) throw notAPicture(name);
  const text = decodeText(bytes, name).trim();
  if (!text.startsWith('<')) throw notAPicture(name);
  const parser = new SaxesParser({ xmlns: true, fileName: name });
  let root: SaxesTagNS | undefined;
  // Illustrator declares its namespaces as entities.
  parser.on('doctype', (doctype) => {
    for (const [, entity = '', , value = ''] of doctype.matchAll(
      /<!ENTITY\s+(\S+)\s+(["'])(.*?)\2/gs,
    ))
      parser.ENTITIES[entity] = value;
  });
  parser.on('opentag', (tag) => {
    root ??= tag;
    if (root.local !== 'svg' || ![SVG, ''].includes(root.uri)) throw notAPicture(name);
    const link = Object.values(tag.attributes)
      .find(({ local }) => local === 'href')
      ?.value.trim();
    if (link && ['image', 'use'].includes(tag.local) && !/^(#|data:)/.test(link))
      throw new UserError(
        `${name}:${parser.line}: it links to ${link}, and a logo can fetch nothing.`,
        'Export it again with its pictures embedded.',
      );
  });
  parser.on('error', (error) => {
    throw new UserError(
      `${messageOf(error)} It is not a well-formed SVG.`,
      'Export it again from a drawing program.',
    );
  });
  parser.write(text).close();
  if (root && !isScalable(root))
    throw new UserError(
      `${name} has neither a viewBox nor a fixed width and height, so it cannot be scaled.`,
      'Export it again with a viewBox.',
    );
  // Markup that was copied out of a web page has no namespace.
  return root?.uri ? text : text.replace(/<svg(?=[\s/>])/, `<svg xmlns="${SVG}"`);
}

/** A logo as the portal keeps it: an SVG, which for a PNG or JPEG holds that picture. */
export function logoFrom(file: PictureFile): string {
  const { type = 'svg', width = 0, height = 0, orientation = 1 } = measure(file) ?? {};
  if (type === 'svg') return svgText(file);
  const mediaType = MEDIA_TYPES[type];
  if (!mediaType || !width || !height) throw notAPicture(file.name);
  // From 5 on, an EXIF orientation turns the picture on its side.
  const [across, down] = orientation >= 5 ? [height, width] : [width, height];
  const size = `width="${across}" height="${down}"`;
  return `<svg xmlns="${SVG}" ${size} viewBox="0 0 ${across} ${down}"><image ${size} href="${rasterUrl(file, mediaType)}"/></svg>`;
}

export function faviconFrom(file: PictureFile): string {
  const mediaType = MEDIA_TYPES[measure(file)?.type ?? ''];
  return mediaType
    ? rasterUrl(file, mediaType)
    : dataUrl('image/svg+xml', Buffer.from(logoFrom(file)));
}
