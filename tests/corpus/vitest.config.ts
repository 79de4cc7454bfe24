import { defineConfig } from 'vitest/config';
import { HANG_MS } from '../support/hang.ts';

export default defineConfig({
  test: { include: ['tests/corpus/*.check.ts'], testTimeout: HANG_MS },
});
