// Preloaded into the CLI: as on Windows, any signal that it sends to itself ends it on the spot.
const { kill } = process;
process.kill = (pid, signal) => kill(pid, pid === process.pid && signal !== 0 ? 'SIGKILL' : signal);
