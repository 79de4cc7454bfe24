import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { quietProfile } from '../../src/stage/quiet-profile';
import { runningBrowser } from './browser';

/** A browser to attach to, in which these requests fail. */
export async function losing(space, url, fail, times) {
  const { browser, port } = await runningBrowser(quietProfile(space.at('own')));
  let lost = 0;
  await browser.contexts()[0].route(url, (route) => ((lost += 1), fail(route)), { times });
  return { flags: ['--attach', `http://127.0.0.1:${port}`], lost: () => lost };
}

/** A browser to attach to, whose tabs go silent for the first connection at a message with this text in it. */
export async function goingDeaf(space, text) {
  const { port } = await runningBrowser(quietProfile(space.at('own')));
  const about = await (await fetch(`http://127.0.0.1:${port}/json/version`)).json();
  const relay = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => relay.close());
  let connections = 0;
  relay.on('connection', (client) => {
    connections += 1;
    const browser = new WebSocket(about.webSocketDebuggerUrl);
    let deaf = false;
    client.pause();
    browser
      .on('open', () => client.resume())
      .on('message', (data) => client.send(data, { binary: false }));
    client
      .on('close', () => browser.terminate())
      .on('message', (data) => {
        deaf ||= connections === 1 && data.includes(text);
        if (!deaf || !JSON.parse(data).sessionId) browser.send(data, { binary: false });
      });
    for (const socket of [client, browser]) socket.on('error', () => undefined);
  });
  await once(relay, 'listening');
  return {
    flags: ['--attach', `ws://127.0.0.1:${relay.address().port}`],
    connections: () => connections,
  };
}
