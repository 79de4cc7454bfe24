import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/pictures/*.pictures.ts'],
    fileParallelism: false,
    testTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
