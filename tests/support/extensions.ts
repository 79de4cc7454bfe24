import { cpSync } from 'node:fs';
import { ROOT } from './cli';

/** A copy, since the browser writes into an extension's folder. */
export function referenceExtension(space) {
  cpSync(`${ROOT}/fixtures/reference-extension`, space.at('reference copy'), { recursive: true });
  return space.at('reference copy');
}

/** A policy that the product has never seen: a script for the given hosts, a worker, or network rules. */
export function extension(
  space,
  {
    script = '',
    worker = '',
    hosts = 'personal.localhost',
    frames = false,
    rules = [],
    world,
    at = 'document_start',
  },
) {
  space.write('policy/script.js', script);
  space.write('policy/worker.js', worker);
  space.write('policy/block.html', '<h1>Blocked by your organisation</h1>');
  space.write(
    'policy/rules.json',
    JSON.stringify(rules.map((rule, index) => ({ id: index + 1, ...rule }))),
  );
  space.write(
    'policy/manifest.json',
    JSON.stringify({
      manifest_version: 3,
      name: 'policy',
      version: '1',
      permissions: ['declarativeNetRequest', 'downloads'],
      background: { service_worker: 'worker.js' },
      host_permissions: ['<all_urls>'],
      declarative_net_request: {
        rule_resources: [{ id: 'rules', enabled: true, path: 'rules.json' }],
      },
      content_scripts: [
        {
          matches: [`*://${hosts}/*`],
          js: ['script.js'],
          run_at: at,
          all_frames: frames,
          world,
        },
      ],
      web_accessible_resources: [{ resources: ['block.html'], matches: ['<all_urls>'] }],
    }),
  );
  return space.at('policy');
}

export const swallows = (type, then = '') =>
  `addEventListener('${type}', (event) => { event.preventDefault(); event.stopImmediatePropagation(); ${then} }, true);`;

export const toBlockPage = { type: 'redirect', redirect: { extensionPath: '/block.html' } };
const personal = (...resourceTypes) => ({ requestDomains: ['personal.localhost'], resourceTypes });

export const POLICIES = {
  'swallows the paste': { script: swallows('paste') },
  'swallows the copy': { script: swallows('copy'), hosts: 'localhost' },
  'puts up a block page on the paste': {
    script: swallows('paste', "location = chrome.runtime.getURL('block.html');"),
  },
  'redirects the site to a block page': {
    rules: [{ condition: personal('main_frame', 'xmlhttprequest'), action: toBlockPage }],
  },
  'redirects the data to a block page': {
    rules: [
      {
        condition: { ...personal('xmlhttprequest'), requestMethods: ['post'] },
        action: toBlockPage,
      },
    ],
  },
  'refuses the site': {
    rules: [{ condition: personal('main_frame', 'xmlhttprequest'), action: { type: 'block' } }],
  },
};

/** Treats every text as a translator or a masking policy does. `swap` has the `text` and an empty `font`. */
export const rewritesText = (swap) => `new MutationObserver(() => {
  const [walker, texts] = [document.createTreeWalker(document, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.data.trim() || text.parentElement.closest('head,font,style,script,textarea,option,svg')) continue;
    const font = document.createElement('font');
    ${swap}
  }
}).observe(document, { subtree: true, childList: true, characterData: true });`;
