// Builds dist/: the CLI, the portal, the remote, the toy pages, the in-page agent and the scenario schema.
// `node scripts/build.js cli toys` builds just those parts.
import { copyFileSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const at = (...parts) => path.join(fileURLToPath(new URL('..', import.meta.url)), ...parts);
const common = { configFile: false, logLevel: 'warn', publicDir: false };
const output = (name) => ({
  outDir: at('dist', name),
  emptyOutDir: true,
  license: { fileName: 'THIRD-PARTY-LICENSES.md' },
});
// On a slow machine, the bundler would print a table of its own timings.
const checks = { bundlerTimings: false };
process.env.NODE_ENV = 'production';

/** A lab's pages, and its *.script.ts files, which toy pages load from another host by name. */
function toyEntries() {
  return readdirSync(at('src/labs'))
    .map((lab) => at('src/labs', lab, 'pages'))
    .filter(existsSync)
    .flatMap((pages) => readdirSync(pages).map((file) => path.join(pages, file)))
    .filter((file) => /\.(html|script\.ts)$/.test(file));
}

const parts = {
  // Bundled, the CLI starts in a fraction of the time and installs with one dependency.
  async cli() {
    await build({
      ...common,
      root: at(),
      define: { 'process.env.NODE_ENV': '"production"' },
      resolve: {
        alias: {
          'is-in-ci': at('src/tui/is-in-ci.ts'),
          // atomically's exit hook raises each signal again even if it is handled, which on Windows
          // ends the process with no clean-up. This one has the same signature, and leaves those alone.
          'when-exit': 'signal-exit',
        },
      },
      ssr: { noExternal: true, external: ['playwright-core', 'vite'] },
      build: {
        ...output('cli'),
        ssr: true,
        target: 'node20',
        minify: true,
        rolldownOptions: {
          checks,
          input: {
            main: at('src/cli/main.ts'),
            'find-browser': at('src/stage/find-browser.ts'),
            'json-schema': at('src/scenario/json-schema.ts'),
            'sql-worker': at('src/labs/sql-injection/sql-worker.ts'),
          },
          external: ['react-devtools-core', 'bufferutil', 'utf-8-validate'],
          output: {
            chunkFileNames: '[name]-[hash].js',
            // sql.js looks for its wasm in __dirname, which a module does not have.
            intro: ({ name }) =>
              name === 'sql-worker' ? 'const __dirname = import.meta.dirname;' : '',
          },
        },
      },
    });
    const wasm = fileURLToPath(import.meta.resolve('sql.js/dist/sql-wasm.wasm'));
    copyFileSync(wasm, at('dist/cli/sql-wasm.wasm'));
    const { scenarioJsonSchema } = await import('../dist/cli/json-schema.js');
    writeFileSync(at('dist/scenario.schema.json'), JSON.stringify(scenarioJsonSchema(), null, 2));
  },

  async portal() {
    await build({ configFile: at('web/vite.config.js'), logLevel: 'warn', build: output('web') });
    for (const name of readdirSync(at('dist/web/assets')).filter((each) =>
      /\.(js|css)$/.test(each),
    )) {
      const file = at('dist/web/assets', name);
      const bytes = readFileSync(file);
      // A small file arrives in one round trip anyway, and each copy adds to the package.
      if (bytes.length > 12_000) writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
    }
    // Fonts arrive through CSS, which the generated licence file does not cover.
    const fonts = at('node_modules/@fontsource-variable');
    const notices = readdirSync(fonts).map((font) =>
      readFileSync(path.join(fonts, font, 'LICENSE')),
    );
    writeFileSync(at('dist/web/FONT-LICENSES.txt'), notices.join('\n\n'));
  },

  // The controller alone, for the listener of `present --remote`.
  remote: () =>
    build({
      configFile: at('web/remote/vite.config.js'),
      logLevel: 'warn',
      build: output('remote'),
    }),

  toys: () =>
    build({
      ...common,
      root: at('src/labs'),
      base: '/_toy/',
      build: {
        ...output('toys'),
        modulePreload: false,
        rolldownOptions: {
          checks,
          input: toyEntries(),
          output: {
            entryFileNames: ({ name, facadeModuleId }) =>
              name.endsWith('.script')
                ? `assets/${facadeModuleId.split('/').at(-3)}.[name].js`
                : 'assets/[name]-[hash].js',
          },
        },
      },
    }),

  agent: () =>
    build({
      ...common,
      root: at(),
      build: {
        ...output('agent'),
        lib: {
          entry: at('web/agent/main.ts'),
          formats: ['iife'],
          name: 'agent',
          fileName: () => 'agent.js',
        },
      },
    }),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
for (const name of chosen) await parts[name]();
