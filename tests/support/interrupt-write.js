// Preloaded into the CLI. `INTERRUPT=SIGKILL:3` sends it that signal just before its third file operation
// on a store draft, and `SIGSTOP:open` before the first of that name. `EPERM:rename` makes that one fail.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const [trouble, position] = process.env.INTERRUPT.split(':');
let operations = 0;
let done = false;

function before(name, file) {
  if (done || !String(file).endsWith('.draft')) return;
  if (position !== name && ++operations !== Number(position)) return;
  done = true;
  fs.writeSync(2, 'interrupting\n');
  if (trouble.startsWith('SIG')) process.kill(process.pid, trouble);
  else throw Object.assign(new Error(trouble), { code: trouble });
}

function guard(owner, name, file) {
  const original = owner[name].bind(owner);
  owner[name] = (...args) => {
    before(name, file ?? args[0]);
    return original(...args);
  };
}

const { open } = fs.promises;
fs.promises.open = async (file, ...rest) => {
  const handle = await open(file, ...rest);
  for (const method of ['writeFile', 'sync']) guard(handle, method, file);
  return handle;
};
guard(fs.promises, 'open');
guard(fs, 'rename');
syncBuiltinESMExports();
