import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { workspace } from '../support/cli';
import { freshClone, rehearsesOnceInstalled } from '../support/install';

test('installed from a git URL, it rehearses the tour', async () => {
  const space = workspace();
  const clone = freshClone(space);
  await rehearsesOnceInstalled(space, `git+${pathToFileURL(clone).href}`);
});
