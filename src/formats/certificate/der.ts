// Only the outline of ASN.1. The library writes a bundle's certificates out afresh, which can change
// their fingerprints, and it refuses the whole bundle for one bad member.

export const TAG = {
  integer: 0x02,
  bits: 0x03,
  octets: 0x04,
  oid: 0x06,
  sequence: 0x30,
  first: 0xa0,
};

export interface Element {
  tag: number;
  /** With its header. */
  whole: Uint8Array;
  content: Uint8Array;
}

const DEEPEST = 16;

/** The element that the bytes begin with, unless it is malformed or cut short. */
export function elementOf(bytes: Uint8Array, depth = 0): Element | undefined {
  const [tag, size] = bytes;
  if (!tag || size === undefined || depth > DEEPEST) return undefined;
  if (size === 0x80) {
    // BER, which some PKCS#7 writers use: the content runs until two zero bytes.
    let end = 2;
    while (bytes[end] !== 0) {
      const child = elementOf(bytes.subarray(end), depth + 1);
      if (!child) return undefined;
      end += child.whole.length;
    }
    return { tag, whole: bytes.subarray(0, end + 2), content: bytes.subarray(2, end) };
  }
  const start = size < 0x80 ? 2 : 2 + size - 0x80;
  const end =
    start +
    (size < 0x80 ? size : bytes.subarray(2, start).reduce((sum, byte) => sum * 256 + byte, 0));
  if (end > bytes.length) return undefined;
  return { tag, whole: bytes.subarray(0, end), content: bytes.subarray(start, end) };
}

/** The elements that follow one another, up to the first that is malformed. */
export function elementsOf(bytes: Uint8Array): Element[] {
  const all: Element[] = [];
  let at = 0;
  for (let next = elementOf(bytes); next; next = elementOf(bytes.subarray(at))) {
    all.push(next);
    at += next.whole.length;
  }
  return all;
}

export const childrenOf = (parent: Element | undefined): Element[] =>
  parent ? elementsOf(parent.content) : [];

export const toHex = (bytes: Uint8Array, between = ''): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0'))
    .join(between)
    .toUpperCase();

/** An object identifier in its dotted form. */
export function oidOf(element: Element | undefined): string {
  if (element?.tag !== TAG.oid) return '';
  const arcs: number[] = [];
  let arc = 0;
  for (const byte of element.content) {
    arc = arc * 128 + (byte % 128);
    if (byte >= 128) continue;
    arcs.push(arc);
    arc = 0;
  }
  const [both = 0, ...rest] = arcs;
  const top = Math.min(2, Math.floor(both / 40));
  return [top, both - top * 40, ...rest].join('.');
}
