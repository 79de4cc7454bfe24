// Preloaded into the CLI, to give it two habits of Windows.
import { Server } from 'node:net';

// Any signal that a process sends to itself ends it on the spot.
const { kill } = process;
process.kill = (pid, signal) => kill(pid, pid === process.pid && signal !== 0 ? 'SIGKILL' : signal);

// Hyper-V reserves ranges of ports, and here the usual one is among them.
const { listen } = Server.prototype;
Server.prototype.listen = function (port, ...rest) {
  if (port !== 4400) return listen.call(this, port, ...rest);
  this.emit('error', Object.assign(new Error('permission denied'), { code: 'EACCES' }));
  return this;
};
