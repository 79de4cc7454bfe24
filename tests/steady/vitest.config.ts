import { defineConfig } from 'vitest/config';
import { HANG_MS } from '../support/hang.ts';

export default defineConfig({
  test: {
    include: ['tests/steady/*.check.ts'],
    fileParallelism: false,
    disableConsoleIntercept: true,
    testTimeout: 60 * HANG_MS,
    expect: { poll: { timeout: HANG_MS, interval: 25 } },
  },
});
