// Preloaded into the CLI: sends it a signal just before its Nth file operation on a store draft.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const [signal, position] = process.env.INTERRUPT.split(':');
let operations = 0;

function guard(owner, name, applies = () => true) {
  const original = owner[name].bind(owner);
  owner[name] = async (...args) => {
    if (applies(args) && (position === name || ++operations === Number(position))) {
      if (position === name) owner[name] = original;
      syncBuiltinESMExports();
      fs.writeSync(2, 'interrupting\n');
      process.kill(process.pid, signal);
    }
    const result = await original(...args);
    if (name === 'open' && applies(args))
      for (const method of ['writeFile', 'sync']) guard(result, method);
    return result;
  };
}

for (const name of ['open', 'rename'])
  guard(fs.promises, name, ([file]) => String(file).endsWith('.draft'));
syncBuiltinESMExports();
