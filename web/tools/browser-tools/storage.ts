import { size } from '../../../src/core/units';
import { ABSENT, lookUp, secureOnly, tried, yesOrNo, type Probe, type Probes } from './probe';

const VALUE = 'written';

/** Each try has a name of its own, so that two tabs do not remove each other's. */
const stores = (path: string, use: (name: string) => boolean | Promise<boolean>): Probe =>
  tried(path, () => use(`demoportal_probe_${Math.random().toString(36).slice(2)}`));

function inArea(area: Storage, name: string): boolean {
  area.setItem(name, VALUE);
  const read = area.getItem(name);
  area.removeItem(name);
  return read === VALUE;
}

function inCookie(name: string): boolean {
  const cookie = `${name}=${VALUE}`;
  document.cookie = `${cookie}; SameSite=Strict`;
  const read = document.cookie;
  document.cookie = `${cookie}; SameSite=Strict; Max-Age=0`;
  return read.includes(cookie);
}

const done = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result));
    request.addEventListener('error', () => reject(request.error ?? new Error('It failed.')));
  });

async function inDatabase(name: string): Promise<boolean> {
  const opening = indexedDB.open(name);
  opening.addEventListener('upgradeneeded', () =>
    opening.result.createObjectStore(name).put(VALUE, name),
  );
  const database = await done(opening);
  try {
    return (await done<unknown>(database.transaction(name).objectStore(name).get(name))) === VALUE;
  } finally {
    database.close();
    await done(indexedDB.deleteDatabase(name));
  }
}

async function inCache(name: string): Promise<boolean> {
  const cache = await caches.open(name);
  try {
    await cache.put(name, new Response(VALUE));
    return (await (await cache.match(name))?.text()) === VALUE;
  } finally {
    await caches.delete(name);
  }
}

async function inFile(name: string): Promise<boolean> {
  const folder = await navigator.storage.getDirectory();
  const handle = await folder.getFileHandle(name, { create: true });
  try {
    await new Blob([VALUE]).stream().pipeTo(await handle.createWritable());
    return (await (await handle.getFile()).text()) === VALUE;
  } finally {
    await folder.removeEntry(name);
  }
}

export const STORAGE: Probes = {
  Cookies: stores('document', inCookie),
  'Local storage': stores('localStorage', (name) => inArea(localStorage, name)),
  'Session storage': stores('sessionStorage', (name) => inArea(sessionStorage, name)),
  IndexedDB: stores('indexedDB', inDatabase),
  'Cache storage': secureOnly(stores('caches', inCache)),
  'Private file system': secureOnly(stores('navigator.storage.getDirectory', inFile)),
  Quota: secureOnly(async () => {
    if (!lookUp('navigator.storage.estimate')) return ABSENT;
    const { usage = 0, quota = 0 } = await navigator.storage.estimate();
    return { detail: `${size(usage)} used of ${size(quota)}` };
  }),
  'Safe from eviction': secureOnly(async () =>
    lookUp('navigator.storage.persisted') ? yesOrNo(await navigator.storage.persisted()) : ABSENT,
  ),
};
