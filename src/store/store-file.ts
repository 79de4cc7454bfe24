import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { codeOf, messageOf } from '../core/errors';
import { decodeText } from '../core/text';
import { STORE_VERSION, storeSchema, type StoreData } from './schema';

export type StoreFile =
  | { state: 'good'; data: StoreData }
  | { state: 'absent' }
  | { state: 'damaged' | 'newer'; reason: string };

const versioned = z.object({ version: z.number() });

export async function readStoreFile(file: string): Promise<StoreFile> {
  let bytes: Buffer;
  try {
    bytes = await readFile(file);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return { state: 'absent' };
    throw error;
  }
  return parseStore(bytes);
}

export function parseStore(bytes: Uint8Array): Exclude<StoreFile, { state: 'absent' }> {
  if (bytes.length === 0) return { state: 'damaged', reason: 'it is empty' };
  if (bytes.includes(0)) return { state: 'damaged', reason: 'it holds NUL bytes' };

  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes, 'it'));
  } catch (error) {
    return { state: 'damaged', reason: `it is not valid JSON (${messageOf(error)})` };
  }
  const version = versioned.safeParse(json).data?.version ?? 0;
  if (version > STORE_VERSION) {
    const reason = `a newer demoportal wrote it (format ${version}; this one reads ${STORE_VERSION})`;
    return { state: 'newer', reason };
  }
  const parsed = storeSchema.safeParse(json);
  if (parsed.success) return { state: 'good', data: parsed.data };
  const [issue] = parsed.error.issues;
  return {
    state: 'damaged',
    reason: `${issue?.path.join('.') || 'its content'} is wrong (${issue?.message})`,
  };
}
