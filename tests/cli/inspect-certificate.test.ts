import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/cli';

test('the built CLI inspects a certificate', async () => {
  const { status, stdout } = await workspace().run(
    'inspect',
    path.join(ROOT, 'fixtures/certificates/weak-self-signed.pem'),
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Error +.*key is too weak/)]);
});
