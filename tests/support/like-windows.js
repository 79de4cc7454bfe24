// Preloaded into the CLI, to give it two habits of Windows.
import { Server } from 'node:net';

// Any signal that a process sends to itself ends it on the spot.
const kill = process.kill.bind(process);
process.kill = (pid, signal) => kill(pid, pid === process.pid && signal !== 0 ? 'SIGKILL' : signal);

// Hyper-V reserves ranges of ports, and here the usual one is among them.
Server.prototype.listen = new Proxy(Reflect.get(Server.prototype, 'listen'), {
  apply(listen, server, args) {
    if (args[0] !== 4400) return listen.apply(server, args);
    server.emit('error', Object.assign(new Error('permission denied'), { code: 'EACCES' }));
    return server;
  },
});
