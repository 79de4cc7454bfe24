import { randomBytes } from 'node:crypto';

/** Random, so that a proxy which compresses gains little. */
const padding = (bytes: number): string => randomBytes(bytes * 0.75).toString('base64');
const picture = (): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle cx="32" cy="32" r="30"/><!--${padding(20_000)}--></svg>`;

export const PROBE_PAGE_POLICY =
  "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";

export const PROBE_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Page-load test</title>
<link rel="stylesheet" href="page/style.css"><script src="page/script.js"></script>
<img alt="" src="page/1.svg"><img alt="" src="page/2.svg"><img alt="" src="page/3.svg">`;

/** About 100 kB in all. The style and the script each leave a mark, which shows that they arrived. */
export const probePageParts = (): Map<string, string> =>
  new Map([
    ['style.css', `:root{--styled:1}/*${padding(10_000)}*/`],
    ['script.js', `document.documentElement.dataset.scripted='';//${padding(30_000)}`],
    ['1.svg', picture()],
    ['2.svg', picture()],
    ['3.svg', picture()],
  ]);
