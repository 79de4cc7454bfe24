export interface Block {
  label: string;
  body: string;
}

// A body ends at the next marker of any kind, so a block that lost its END swallows no other.
const BLOCK = /(-----BEGIN\s([A-Z0-9#\s]{1,40})-----)([^]*?)(?=-----(?:BEGIN|END)\s|$)/g;

export const isPrivateKey = (label: string): boolean => /PRIVATE\sKEY/.test(label);

export function blocksOf(text: string): Block[] {
  return Array.from(text.matchAll(BLOCK), ([, , label = '', body = '']) => ({
    label: label.replace(/\s+/g, ' '),
    body,
  }));
}

/** The same text with each private key's block emptied, so that it is safe to show. */
export function withoutPrivateKeys(text: string): string {
  return text.replace(BLOCK, (block, marker: string, label: string) =>
    isPrivateKey(label) ? `${marker}\n(removed)\n` : block,
  );
}

/** Allows for indentation, a mail's quote marks, and the `\n` of a JSON string. */
export function fromBase64(body: string): Uint8Array | undefined {
  try {
    return Uint8Array.from(atob(body.replace(/\\[rn]|[\s>\\]/g, '')), (unit) => unit.charCodeAt(0));
  } catch {
    return undefined;
  }
}

export const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** Windows PowerShell redirects output as UTF-16. */
export function textOf(bytes: Uint8Array): string {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return new TextDecoder(isUtf16 ? 'utf-16le' : 'utf-8').decode(bytes);
}
