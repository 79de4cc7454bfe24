// Stands between the CLI and the real browser, and breaks the first of them to pass a message that has
// the given text. With `deaf` no tab answers any more, though the browser does. With `crash` it ends.
import { spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';

const [fault, text, brokenFile, browser, ...flags] = process.argv.slice(2);
const child = spawn(browser, flags, { stdio: ['ignore', 1, 2, 'pipe', 'pipe'] });
child.on('exit', () => process.exit());
let broken = false;

function relay(from, to) {
  let unfinished = '';
  for (const pipe of [from, to]) pipe.on('error', () => undefined);
  from.on('end', () => to.end());
  from.setEncoding('utf8').on('data', (chunk) => {
    const messages = (unfinished + chunk).split('\0');
    unfinished = messages.pop();
    for (const message of messages) {
      if (message.includes(text) && !existsSync(brokenFile)) {
        broken = true;
        writeFileSync(brokenFile, String(child.pid));
        if (fault === 'crash') child.kill('SIGKILL');
      }
      if (!broken || !JSON.parse(message).sessionId) to.write(`${message}\0`);
    }
  });
}

relay(new Socket({ fd: 3, writable: false }), child.stdio[3]);
relay(child.stdio[4], new Socket({ fd: 4, readable: false }));
