import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { parse } from 'yaml';
import { labSource } from './lab-source-plugin.js';

/** `talk.yaml?outline` is what the dashboard says about a shipped scenario. */
const outlines = {
  name: 'scenario-outlines',
  load(id) {
    const [file, query] = id.split('?');
    if (!new URLSearchParams(query).has('outline')) return undefined;
    const { title, minutes, scenes } = parse(readFileSync(file, 'utf8'));
    return `export default ${JSON.stringify({ id: path.parse(file).name, title, minutes, scenes: scenes.length })}`;
  },
};

/** Found any later, the portal's font would have the first page laid out twice. */
const fontPreload = {
  name: 'font-preload',
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => file.startsWith('assets/inter-latin-'))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', crossorigin: true, href: `/${file}` },
        injectTo: 'head',
      })),
};

/**
 * Tailwind writes its `*:` variant as `:is(.parent > *)`, which Chromium tries on every element.
 * Without the `:is()` it means the same, and Chromium rules most elements out by their ancestors.
 */
const plainChildren = {
  postcssPlugin: 'plain-children',
  Rule(rule) {
    rule.selector = rule.selector.replace(/^:is\((\.(?:\\.|[\w-])+ ?> ?\*)\)/, '$1');
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  plugins: [react(), tailwindcss(), outlines, fontPreload, labSource],
  css: { postcss: { plugins: [plainChildren] } },
  worker: { format: 'es' },
  build: {
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        // Chromium then compiles a chunk whole as it is prefetched, and not function by function on cue.
        postBanner: ({ isEntry }) => (isEntry ? '' : '//# allFunctionsCalledOnLoad'),
        // Left alone, each module that two pages share is a file, and the first load is a hundred requests.
        codeSplitting: {
          groups: [
            { name: 'frame', tags: ['$initial'], priority: 1 },
            { name: 'icons', test: /lucide-react/ },
          ],
        },
      },
    },
  },
});
