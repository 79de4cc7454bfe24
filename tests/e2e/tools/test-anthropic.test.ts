import { expect, test } from 'vitest';
import { keptSession, storedSession } from '../../support/accounts';
import { visitor } from '../../support/browser';
import { button, go, watchFaults } from '../../support/frame';
import {
  beginStream,
  ending,
  hasClosed,
  mockApi,
  portalFor,
  refuse,
  unlock,
  words,
} from '../../support/outward';
import { expectWellMade } from '../../support/tools';

const shows = (page, text) => page.getByText(text).first().waitFor();

test('a conversation streams, stops, waits out a rate limit, and hangs up when the page is left', async () => {
  const api = await mockApi();
  const [page, { server, toolUrl, operatorToken }] = await Promise.all([
    visitor({ reducedMotion: 'reduce' }),
    portalFor(api),
  ]);
  const faults = watchFaults(page, server);
  await page.clock.install();
  await page.goto(toolUrl('test-anthropic'));
  const message = page.getByLabel('Message', { exact: true });
  async function send(text) {
    const before = api.calls.length;
    await message.fill(text);
    await button(page, 'Send').click();
    await expect.poll(() => api.calls.length).toBe(before + 1);
    return api.calls[before].response;
  }
  expect(await button(page, 'Send').isDisabled()).toBe(true);
  await unlock(page, operatorToken);
  await page.getByLabel('System prompt').fill('Be brief.');
  await page.getByLabel('Max tokens').fill('64');

  const first = beginStream(await send('One'));
  first.write(words('<b>Half'));
  await shows(page, '<b>Half');
  first.end(words(' and half') + ending('max_tokens'));
  for (const text of ['Cut off at max tokens', '25 in, 15 out', 'req_mock01', '49 of 50'])
    await shows(page, text);
  await expectWellMade(page);

  const second = beginStream(await send('Two'));
  second.write(words('Partly'));
  await shows(page, 'Partly');
  await button(page, 'Stop').click();
  await hasClosed(second);

  refuse(await send('Three'), 429, 'rate_limit_error', 'Too many', { 'retry-after': 600 });
  await shows(page, 'HTTP 429 rate_limit_error');
  expect(await page.getByRole('button', { name: /^Wait \d+ s/ }).isDisabled()).toBe(true);
  expect(await message.inputValue()).toBe('Three');
  await page.clock.fastForward(600_000);

  const last = await send('Four');
  const { system, max_tokens, messages } = api.calls[3].body;
  expect([system, max_tokens, ...messages.map(({ content }) => content)]).toEqual([
    'Be brief.',
    64,
    'One',
    '<b>Half and half',
    'Two',
    'Partly',
    'Four',
  ]);
  await go(page, '/');
  await hasClosed(last);
  expect(faults).toEqual([]);
});

test('with no key it says how to set one, and an admin needs no token', async () => {
  const api = await mockApi();
  const [page, { toolUrl, call }] = await Promise.all([visitor(), portalFor(api, '')]);
  await page.addInitScript(
    (kept) => localStorage.setItem('demoportal_session', JSON.stringify(kept)),
    keptSession(storedSession('ada')).demoportal_session,
  );
  await page.goto(toolUrl('test-anthropic'));
  await shows(page, 'ANTHROPIC_API_KEY=your-key');
  await shows(page, 'mock-model');
  expect([
    await page.getByLabel('Operator token').count(),
    await button(page, 'Send').isDisabled(),
  ]).toEqual([0, true]);
  const { status } = await call('POST /outward/anthropic/messages', 'ada-token', {
    messages: [{ role: 'user', content: 'Hi' }],
    maxTokens: 9,
  });
  expect([status, api.connections]).toEqual([503, 0]);
});
