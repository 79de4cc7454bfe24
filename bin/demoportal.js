#!/usr/bin/env node
import module from 'node:module';

// Node 22 and later keep what they compile, so that Playwright loads sooner from the second run on.
module.enableCompileCache?.();
const { main } = await import('../dist/cli/main.js');

await main(process.argv);
