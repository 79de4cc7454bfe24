import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { ROOT, workspace } from '../support/cli';
import { npm } from '../support/install';

const megabytesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + statSync(path.join(parentPath, name)).size, 0) /
  1e6;

function print(name, size, floorSize, limit) {
  console.log(
    `${name}: ${size.toFixed(2)} MB | playwright-core alone: ${floorSize.toFixed(2)} MB | target under ${limit} MB: ${size < limit ? 'met' : 'MISSED'}`,
  );
}

test('the tarball and the install', async () => {
  const space = workspace({ 'package.json': '{}' });
  async function pack(folder) {
    const { stdout } = await npm(
      space,
      space.folder,
      'pack',
      '--silent',
      '--ignore-scripts',
      folder,
    );
    return space.at(stdout.trim());
  }
  const tarballs = [await pack(ROOT), await pack(`${ROOT}/node_modules/playwright-core`)];
  print('tarball', ...tarballs.map((file) => statSync(file).size / 1e6), 5);
  await npm(space, space.folder, 'install', tarballs[0]);
  print(
    'install',
    megabytesIn(space.at('node_modules')),
    megabytesIn(space.at('node_modules/playwright-core')),
    80,
  );
});
