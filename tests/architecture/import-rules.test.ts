import { cpSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT, startProgram, workspace } from '../support/cli';

const PLANTED = {
  'core-imports': ['src/core/planted.ts', '../catalog/tiles'],
  'show-imports': ['src/show/planted.ts', '../stage/agent-stage'],
  'video-imports': ['src/video/planted.ts', '../stage/camera'],
  'server-imports': ['src/server/planted.ts', '../store/store'],
  'lab-imports': ['src/labs/formjacking/planted.ts', '../clickjacking/lab'],
  'playwright-core-stays-in-stage': ['src/cli/planted.ts', 'playwright-core'],
  'ink-stays-in-tui': ['src/runs/planted.ts', 'ink'],
  'pure-means-no-node': ['src/scenario/planted.ts', 'node:fs'],
  'src-never-imports-web': ['src/tui/planted.ts', '../../web/kit/data/seeded'],
  'web-imports-pure-src': ['web/portal/planted.ts', '../../src/store/store'],
  'features-stand-alone': ['web/apps/healthcare/planted.ts', '../../portal/socket'],
  'kit-and-agent-import-no-feature': ['web/kit/planted.ts', '../portal/socket'],
  'no-cycles': ['src/services/planted.ts', './planted-too'],
};

// The checker has been known to scan nothing and pass, so each rule is shown to bite.
test('each import rule catches a planted violation', async () => {
  const space = workspace({ 'src/services/planted-too.ts': "import './planted';" });
  for (const name of ['src', 'web', 'fixtures', 'package.json', '.dependency-cruiser.cjs'])
    cpSync(`${ROOT}/${name}`, space.at(name), { recursive: true });
  symlinkSync(`${ROOT}/node_modules`, space.at('node_modules'), 'junction');
  for (const [file, imported] of Object.values(PLANTED)) space.write(file, `import '${imported}';`);

  const cruiser = `${ROOT}/node_modules/dependency-cruiser/bin/dependency-cruise.mjs`;
  const { stdout } = await startProgram(
    process.execPath,
    [cruiser, 'src', 'web', '--output-type', 'json'],
    { cwd: space.folder },
  ).ended;
  const broken = JSON.parse(stdout).summary.violations.map(({ rule }) => rule.name);
  expect(new Set(broken)).toEqual(new Set(Object.keys(PLANTED)));
});
