import { defineConfig } from 'vitest/config';
import { HANG_MS } from './tests/support/hang.ts';

export default defineConfig({
  test: {
    hookTimeout: HANG_MS,
    // A sweep of every lab or step is many waits, and a busy machine takes several times as long.
    testTimeout: 15 * HANG_MS,
    maxWorkers: 3,
    expect: { poll: { timeout: HANG_MS, interval: 25 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/{unit,architecture}/*.test.ts'],
        },
      },
      {
        extends: true,
        // These mock nothing, so a worker can keep Playwright and its browser from file to file.
        test: {
          name: 'product',
          include: ['tests/{cli,e2e}/**/*.test.ts'],
          isolate: false,
          globalSetup: ['tests/support/temporary-files.ts', 'tests/support/common-portal.ts'],
        },
      },
      {
        extends: true,
        // An install builds on every core, which would starve a show that ran beside it.
        test: {
          name: 'install',
          include: ['tests/install/*.test.ts'],
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
