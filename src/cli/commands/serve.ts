import { Option, type Command } from 'commander';
import { portNumber, reportFlags, upstreamFlag, webOrigin, withExamples } from '../flags';

export function serve(program: Command): void {
  const command = program
    .command('serve')
    .description('serve the portal, and print its address')
    .option('--port <port>', 'the port (default: 4400; 0 picks a free one)', portNumber)
    .option('--host <address>', 'listen here too; 0.0.0.0 lets a classroom in (default: 127.0.0.1)')
    .option('--open', 'open it in your usual browser')
    .option('--public-url <url>', 'the address that people use for this portal', webOrigin)
    .option(
      '--lab-domain <domain>',
      'serve the toy sites under this other domain, which has wildcard DNS',
    )
    .option('--tls-cert <file>', 'serve HTTPS with this PEM certificate chain')
    .option('--tls-key <file>', "that certificate's PEM key")
    .option(
      '--trust-proxy [ranges]',
      'believe X-Forwarded-For from these addresses (with none named: loopback)',
    )
    .addOption(
      new Option('--dev', "in a checkout, serve the portal's source through Vite").conflicts([
        'host',
        'publicUrl',
      ]),
    );
  withExamples(
    upstreamFlag(reportFlags(command)),
    'serve --open',
    'serve --host 0.0.0.0',
    'serve --public-url https://demo.example.com --lab-domain labs.example.net --trust-proxy',
  ).action(async () => (await import('../actions/serve')).serve(command.optsWithGlobals()));
}
