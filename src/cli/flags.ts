import { InvalidArgumentError, Option, type Command } from 'commander';
import { webUrl } from '../core/links';
import { STAGE_ROLES, type StageRole } from '../core/stage';

export interface GlobalFlags {
  dataDir?: string;
}

export interface ReportFlags {
  json?: boolean;
  out?: string;
}

export interface ScenarioFlags {
  var?: Map<string, string>;
  allowOrigin?: string[];
}

export interface StageFlags {
  browser?: string;
  extension?: string[];
  profile?: string;
  attach?: string;
  guided?: boolean;
  versus?: string;
  versusExtension?: string[];
  headless?: boolean;
  as?: StageRole;
  port?: number;
  upstream?: string;
  customer?: string;
  outputDir?: string;
  report?: string;
  record?: string;
  junit?: string;
}

export type ShowFlags = GlobalFlags & ReportFlags & ScenarioFlags & StageFlags;

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText(
    'after',
    `\nExamples:\n${examples.map((line) => `  demoportal ${line}`).join('\n')}`,
  );
}

export function wholeNumber(most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

export const portNumber = wholeNumber(65535);

export function webAddress(typed: string): URL {
  const url = webUrl(typed);
  if (url) return url;
  throw new InvalidArgumentError('It must start with http:// or https://.');
}

/** A portal is at the root of its host. */
export function webOrigin(typed: string): string {
  const { origin, href } = webAddress(typed.trim());
  if (href === `${origin}/`) return origin;
  throw new InvalidArgumentError(
    `It can have no path, query or user name. Did you mean ${origin}?`,
  );
}

export function upstreamFlag(command: Command): Command {
  return command.option(
    '--upstream <url>',
    "take tile settings and brands from a team's portal",
    webOrigin,
  );
}

export function repeatable(
  read: (typed: string) => string,
): (typed: string, earlier?: string[]) => string[] {
  return (typed, earlier) => [...(earlier ?? []), read(typed)];
}

function addVariable(typed: string, earlier = new Map<string, string>()): Map<string, string> {
  const split = typed.indexOf('=');
  if (split < 1) throw new InvalidArgumentError('Write it as name=value.');
  return earlier.set(typed.slice(0, split).trim(), typed.slice(split + 1));
}

function debuggingAddress(typed: string): string {
  const address = /^\d+$/.test(typed) ? `127.0.0.1:${typed}` : typed;
  return /^wss?:/.test(address)
    ? address
    : webAddress(address.includes('://') ? address : `http://${address}`).href;
}

export function reportFlags(command: Command): Command {
  return command
    .option('--json', 'print one JSON document; everything else goes to stderr')
    .option('--out <file>', 'write that JSON document to a file instead');
}

export function scenarioFlags(command: Command): Command {
  return command.option('--var <name=value>', 'set a variable (repeatable)', addVariable).option(
    '--allow-origin <origin>',
    'let the scenario open this outside origin (repeatable)',
    repeatable((typed) => webAddress(typed).origin),
  );
}

/** Which browser, and where the portal is served for it. */
export function stageFlags(command: Command): Command {
  return upstreamFlag(command)
    .option('--customer <name>', "brand the portal: a stored brand, or just a company's name")
    .option('--browser <name|path>', 'chrome, edge, chromium, playwright, or the path to a browser')
    .option(
      '--extension <dir|reference>',
      'load an unpacked extension (repeatable)',
      repeatable(String),
    )
    .option('--profile <dir>', 'use and keep this browser profile')
    .addOption(
      new Option('--attach <url>', 'use a running browser, through its debugging address')
        .argParser(debuggingAddress)
        .conflicts(['browser', 'extension', 'profile']),
    )
    .addOption(
      new Option(
        '--guided',
        'print a pairing link; the browser that opens it is the stage',
      ).conflicts(['attach', 'extension', 'profile']),
    )
    .option('--headless', 'show no browser window')
    .option(
      '--port <port>',
      'serve on this port (default: 4400, or a free one if that is taken)',
      portNumber,
    );
}

export function showFlags(command: Command): Command {
  return stageFlags(reportFlags(scenarioFlags(command)))
    .option('--versus <browser|guided>', 'play each step in a second, protected browser too')
    .option(
      '--versus-extension <dir|reference>',
      'load this extension in that second browser (repeatable)',
      repeatable(String),
    )
    .option('--report <file>', 'write a printable HTML report of the show')
    .option(
      '--record <file>',
      'film the show as a 1080p .mp4, with its captions in a .vtt beside it',
    )
    .addOption(
      new Option('--as <role>', 'which outcomes to expect of this browser').choices(STAGE_ROLES),
    )
    .option(
      '--output-dir <dir>',
      "where screenshots and downloads go (default: the scenario's folder)",
    );
}
