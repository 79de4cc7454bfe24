import { readFileSync } from 'node:fs';
import { seeded } from '../../web/kit/data/seeded';
import { ROOT } from '../support/cli';

const sample = (name) => JSON.parse(readFileSync(`${ROOT}/fixtures/samples/${name}`, 'utf8'));
const pairs = (names, value) => names.split(' ').map((name) => ({ name, value: value() }));

/** About 10 kB an entry: thirty headers, cookies, a call stack, and a body for every other one. */
export function madeUpHar(bytes) {
  const dice = seeded(1);
  const token = () => dice.between(1e8, 2e9).toString(36).repeat(4);
  const line = () =>
    `function ${token()}(a){return a.title==="Caf\u00e9 \u2013 ${token()}"?a.items:[]}\n`;
  const script = Array.from({ length: 400 }, line).join('');
  const entries = [];
  for (let [index, size] = [0, 0]; size < bytes; index += 1) {
    const [mimeType, text] = [
      ['application/javascript', script.slice(0, dice.between(2000, 34_000))],
      ['image/png', undefined],
      [
        'application/json',
        JSON.stringify(pairs('id sku name price stock colour size maker', token)),
      ],
      ['text/css', undefined],
    ][index % 4];
    const timings = {
      blocked: 2.1,
      dns: -1,
      ssl: -1,
      connect: -1,
      send: 0.2,
      wait: dice.between(8, 1100),
      receive: 4.7,
    };
    const url = `https://cdn${index % 23}.shop.example/assets/${token()}?v=${index}`;
    const entry = JSON.stringify({
      _initiator: {
        type: 'script',
        stack: {
          callFrames: Array.from({ length: 8 }, () => ({
            functionName: token(),
            scriptId: '41',
            url,
            lineNumber: 1,
            columnNumber: dice.between(1, 9e4),
          })),
        },
      },
      pageref: 'page_1',
      startedDateTime: new Date(19e11 + 40 * index).toISOString(),
      time: timings.wait + 7,
      request: {
        method: 'GET',
        url,
        httpVersion: 'h2',
        headers: pairs(
          'accept accept-encoding accept-language cache-control cookie origin pragma priority referer sec-ch-ua sec-ch-ua-mobile sec-fetch-dest sec-fetch-mode sec-fetch-site user-agent',
          token,
        ),
        queryString: pairs('v', () => String(index)),
        cookies: pairs('session theme region basket', token),
      },
      response: {
        status: index % 50 ? 200 : 404,
        httpVersion: 'h2',
        headers: pairs(
          'accept-ranges age alt-svc cache-control content-encoding content-length content-type date etag expires last-modified server vary via x-cache',
          token,
        ),
        cookies: [],
        content: { size: text?.length ?? 9000, mimeType, text },
      },
      timings,
    });
    size += Buffer.byteLength(entry) + 1;
    entries.push(entry);
  }
  return `{"log":{"version":"1.2","creator":{"name":"bench"},"pages":[{"id":"page_1","title":"Shop","pageTimings":{"onContentLoad":900,"onLoad":2400}}],"entries":[${entries.join()}]}}`;
}

/** Twelve threads of tasks, up to twelve deep, with the sample's names, arguments and screenshots. Children come first. */
export function madeUpTrace(count) {
  const dice = seeded(2);
  const { traceEvents } = sample('shop-trace.json');
  const [kinds, shots] = ['X', 'O'].map((phase) => traceEvents.filter(({ ph }) => ph === phase));
  const clocks = Array(12).fill(8e10);
  const events = clocks.map((_, tid) =>
    JSON.stringify({
      ph: 'M',
      name: 'thread_name',
      pid: tid % 3,
      tid,
      args: { name: `Worker ${tid}` },
    }),
  );
  function work(tid, ts, dur, depth) {
    const children = depth < 12 && dur > 20 ? dice.between(depth < 2 ? 1 : 0, 3) : 0;
    const part = Math.floor(dur / children);
    for (let child = 0; child < children; child += 1)
      work(tid, ts + child * part + 1, Math.floor((part * dice.between(50, 90)) / 100), depth + 1);
    const { name, cat, args } = dice.pick(kinds);
    const add = (more) =>
      events.push(
        JSON.stringify({ args, cat, name, pid: tid % 3, tid, ts, tts: ts % 1e8, ...more }),
      );
    const roll = dice.between(1, 20);
    if (roll > 2) add({ ph: 'X', dur, tdur: dur });
    else {
      add({ ph: 'B' });
      add({ ph: 'E', ts: ts + dur });
    }
    if (roll > 17) add({ ph: 'I', s: 't' });
  }
  for (let task = 0; events.length < count; task += 1) {
    const tid = task % 2 ? 0 : dice.between(1, 11);
    const dur = task % 199 ? dice.between(30, 4000) : 70_000;
    clocks[tid] = Math.max(clocks[tid], clocks[0]);
    work(tid, clocks[tid], dur, 0);
    clocks[tid] += dur + dice.between(5, 900);
    if (task % 100 === 0) events.push(JSON.stringify({ ...dice.pick(shots), ts: clocks[0] }));
  }
  return `{"traceEvents":[\n${events.slice(0, count).join(',\n')}]}`;
}
