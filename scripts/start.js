// `npm start [-- ARGS]`: set up, then `demoportal present ARGS` in this same process.
await import('./set-up.js');
const { main } = await import('../dist/cli/main.js');

// npm runs scripts in the checkout, but the user's paths are relative to where they typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await main([...process.argv.slice(0, 2), 'present', ...process.argv.slice(2)]);
