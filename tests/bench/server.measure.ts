import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ROOT, startProgram, workspace } from '../support/cli';
import { socketTo } from '../support/hosting';
import { send } from '../support/http';
import { percentile } from './figures';

const SECONDS = Number(process.env.BENCH_SECONDS ?? 60);
const CONNECTIONS = 32;
const ROUNDS = 9;
const VISITORS = 300;
const LABS = ['formjacking', 'xss-reflected', 'business-logic'];
const verdictOn = (met) => (met ? 'met' : 'MISSED');

/** Answers a second. It writes to plain sockets, since Node's own client is slower than either server. */
async function throughput(port, ms) {
  const ask = `GET /api/settings HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\n\r\n`;
  const start = performance.now();
  let answers = 0;
  async function keepAsking() {
    const socket = connect(port, '127.0.0.1').setEncoding('latin1');
    let answer = '';
    socket.write(ask);
    for await (const part of socket) {
      answer += part;
      if (!answer.endsWith('}}')) continue;
      if (!answer.startsWith('HTTP/1.1 200')) throw new Error(answer);
      [answer, answers] = ['', answers + 1];
      if (performance.now() - start > ms) return;
      socket.write(ask);
    }
    throw new Error('The server hung up.');
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, keepAsking));
  return (answers * 1000) / (performance.now() - start);
}

test('GET /api/settings', async () => {
  const { url, port } = await workspace().serve();
  const bare = startProgram(
    process.execPath,
    [`${ROOT}/tests/bench/bare-express.js`, (await send(`${url}/api/settings`)).text],
    { env: workspace().env },
  );
  const [barePort] = await once(bare.child.stdout, 'data');
  const samples = [[], []];
  // The first round warms both up.
  for (let round = 0; round <= ROUNDS; round += 1)
    for (const [side, each] of [port, Number(barePort)].entries())
      samples[side].push(await throughput(each, SECONDS * 25));
  const [ours, floor] = samples.map((each) => percentile(each.slice(1), 0.5));
  console.log(
    `GET /api/settings, median of ${ROUNDS}: ${ours.toFixed(0)}/s | bare Express: ${floor.toFixed(0)}/s | ${(ours / floor).toFixed(2)}x | target 0.7x: ${verdictOn(ours >= 0.7 * floor)}`,
  );
});

test(`${VISITORS} visitors at once`, async () => {
  const server = await workspace().serve();
  const assets = (await send(server.url)).text.match(/\/assets\/[^"]+/g);
  const [errors, timings] = [[], []];
  const began = performance.now();
  // The time counts from when the last visitor has the portal.
  let [loading, end] = [VISITORS, Infinity];
  let [megabytes, runs] = [0, 0];
  const weigh = () =>
    (megabytes = Math.max(
      megabytes,
      Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.child.pid)])) / 1024,
    ));

  async function visit(seat) {
    const agent = new Agent({ keepAlive: true, maxSockets: 6, timeout: 30_000 });
    async function call(address, body?) {
      const { host, pathname: path } = new URL(address, server.url);
      const start = performance.now();
      const sent = request({
        host: '127.0.0.1',
        port: server.port,
        path,
        agent,
        method: body ? 'POST' : 'GET',
        headers: { host, 'accept-encoding': 'gzip' },
      });
      const [answer] = await once(sent.end(body && JSON.stringify(body)), 'response');
      const content = await buffer(answer);
      if (answer.statusCode >= 300) throw new Error(`${answer.statusCode} from ${path}`);
      timings.push(performance.now() - start);
      return content;
    }
    await Promise.all(['/', ...assets].map((path) => call(path))).finally(() => {
      loading -= 1;
      if (loading > 0) return;
      end = performance.now() + SECONDS * 1000;
      console.log(
        `${VISITORS} first visits at once, of ${assets.length + 1} files each: ${(performance.now() - began).toFixed(0)} ms`,
      );
      timings.length = 0;
    });
    await call('/api/check', {});
    const socket = await socketTo(server);
    const tell = (message) => socket.send(JSON.stringify(message));
    // A new page every 2 s, and a lab every 30 s.
    for (let turn = seat; performance.now() < end; turn += 1) {
      tell({ type: 'at', path: '/secdemo', key: '', branded: false });
      tell({ type: 'opened', demo: 'formjacking', key: '' });
      await call('/api/settings');
      if (turn % 15 === 0) {
        const { id, page, checks } = JSON.parse(
          String(await call('/api/runs', { lab: LABS[seat % LABS.length], defence: false })),
        );
        tell({ type: 'watch-run', id });
        await Promise.all([page, ...checks].map((address) => call(address)));
        runs += 1;
      }
      await pause(2000);
    }
    if (socket.readyState !== socket.OPEN) throw new Error('A socket was dropped.');
    socket.close();
    agent.destroy();
  }
  const weighing = setInterval(weigh, 1000);
  await Promise.all(
    Array.from({ length: VISITORS }, (_, seat) =>
      visit(seat).catch((error) => errors.push(error.message)),
    ),
  );
  clearInterval(weighing);
  console.log(
    `${VISITORS} visitors for ${SECONDS} s: ${timings.length} requests, ${runs} lab runs, p95 ${percentile(timings, 0.95).toFixed(0)} ms | ${errors.length} errors, ${weigh().toFixed(0)} MB at most | target no error and 300 MB: ${verdictOn(errors.length === 0 && megabytes < 300)}`,
  );
  expect(errors).toEqual([]);
  expect(runs).toBeGreaterThan(0);
});
