// The import rules of docs/architecture.md. Everything may import src/core and its own folder.
const mayImport = {
  core: [],
  catalog: ['labs/[^/]+/lab\\.ts'],
  store: [],
  stage: [],
  video: [],
  tui: ['catalog/'],
  services: ['store/', 'catalog/'],
  runs: ['catalog/'],
  scenario: ['catalog/'],
  report: ['catalog/'],
  formats: [],
  show: ['scenario/', 'catalog/'],
  server: [
    'services/',
    'formats/',
    'runs/',
    'catalog/',
    'labs/[^/]+/server\\.ts',
    'labs/kit/toy\\.ts',
  ],
};
const pure = '^src/(core|catalog|scenario|report|formats)/';
const owners = { 'playwright-core': 'stage', ink: 'tui', commander: 'cli', lowdb: 'store' };

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('no-unresolved', {}, { couldNotResolve: true }),
    ...Object.entries(mayImport).map(([folder, allowed]) =>
      rule(
        `${folder}-imports`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${['core/', `${folder}/`, ...allowed].join('|')})` },
      ),
    ),
    ...Object.entries(owners).map(([library, folder]) =>
      rule(
        `${library}-stays-in-${folder}`,
        { pathNot: `^src/${folder}/` },
        { path: `(^|/)node_modules/${library}/` },
      ),
    ),
    rule(
      'lab-imports',
      { path: '^src/labs/([^/]+)/' },
      { path: '^src/', pathNot: '^src/(core|labs/kit|labs/$1)/' },
    ),
    rule('src-never-imports-web', { path: '^src/' }, { path: '^web/' }),
    rule('pure-means-no-node', { path: `${pure}|^web/` }, { dependencyTypes: ['core'] }),
    rule(
      'web-imports-pure-src',
      { path: '^web/' },
      { path: '^src/', pathNot: `${pure}|^src/labs/([^/]+/lesson|kit/references)\\.ts` },
    ),
    rule(
      'features-stand-alone',
      { path: '^web/(apps|tools)/([^/]+)/' },
      { path: '^web/', pathNot: '^web/(kit|$1/$2)/' },
    ),
    rule(
      'kit-and-agent-import-no-feature',
      { path: '^web/(kit|agent)/' },
      { path: '^web/', pathNot: '^web/$1/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^web/(remote/)?[^/]+\\.js$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
