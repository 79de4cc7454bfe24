import { SECURITIES, findSecurity } from '../data/securities';

export interface TerminalFunction {
  code: string;
  path: string;
  title: string;
  group: 'Markets' | 'Security' | 'Trading' | 'News' | 'Setup';
  /** F5, F11 and F12 are the browser's. */
  key?: string;
}

export const FUNCTIONS: TerminalFunction[] = [
  { code: 'MON', path: 'dashboard', title: 'Market Monitor', group: 'Markets', key: 'F1' },
  { code: 'EQS', path: 'equities', title: 'Equity Screener', group: 'Markets', key: 'F2' },
  { code: 'DES', path: 'des', title: 'Security Description', group: 'Security', key: 'F3' },
  { code: 'GP', path: 'gp', title: 'Price Graph', group: 'Security', key: 'F4' },
  { code: 'FA', path: 'fa', title: 'Financial Analysis', group: 'Security', key: 'F6' },
  { code: 'BETA', path: 'beta', title: 'Historical Beta', group: 'Security' },
  { code: 'PORT', path: 'portfolio', title: 'Portfolio', group: 'Trading', key: 'F7' },
  { code: 'OMS', path: 'orders', title: 'Order Management', group: 'Trading', key: 'F8' },
  { code: 'FILL', path: 'executions', title: 'Executions', group: 'Trading' },
  { code: 'TOP', path: 'top-news', title: 'Top News', group: 'News', key: 'F9' },
  { code: 'NEWS', path: 'news', title: 'News Wire', group: 'News' },
  { code: 'ECO', path: 'eco', title: 'Economic Calendar', group: 'News' },
  { code: 'MSG', path: 'msg', title: 'Messages', group: 'News', key: 'F10' },
  { code: 'SET', path: 'settings', title: 'Terminal Settings', group: 'Setup' },
  { code: 'ADM', path: 'admin', title: 'Desk Administration', group: 'Setup' },
];

export const pathTo = (path: string): string => `/demo/finance/${path}`;

export const findFunction = (word: string): TerminalFunction | undefined =>
  FUNCTIONS.find(({ code, path }) => code === word || path.toUpperCase() === word);

/** Traders type `HLVX US Equity GP <GO>` by habit. */
const HABITS = ['US', 'EQUITY', '<EQUITY>', 'GO', '<GO>'];
const wordsOf = (typed: string): string[] =>
  typed
    .toUpperCase()
    .split(/\s+/)
    .filter((word) => word && !HABITS.includes(word));

export type Command = { path: string; ticker?: string } | { line: number } | { fault: string };

export function parse(typed: string): Command {
  const [first, second, ...rest] = wordsOf(typed);
  if (!first || rest.length > 0)
    return { fault: 'Type a function, or a ticker and a function, such as HLVX GP.' };
  if (!second) {
    if (/^\d+$/.test(first)) return { line: Number(first) };
    if (findSecurity(first)) return { path: 'des', ticker: first };
    return (
      findFunction(first) ?? {
        fault: `${first} is not a ticker or a function. EQS lists the tickers.`,
      }
    );
  }
  if (!findSecurity(first)) return { fault: `Unknown ticker ${first}. EQS lists the tickers.` };
  const path = findFunction(second)?.path;
  return path
    ? { path, ticker: first }
    : { fault: `Unknown function ${second}. Try DES, GP, FA or BETA.` };
}

export interface Suggestion {
  command: string;
  meaning: string;
}

export function suggest(typed: string): Suggestion[] {
  const [first, second] = wordsOf(typed);
  if (!first) return [];
  const functions = (start: string): TerminalFunction[] =>
    FUNCTIONS.filter(
      ({ code, title }) => code.startsWith(start) || title.toUpperCase().startsWith(start),
    );
  const security = findSecurity(first);
  if (security)
    return (
      second
        ? functions(second)
        : FUNCTIONS.filter(({ group, code }) => group === 'Security' || code === 'OMS')
    ).map(({ code, title }) => ({
      command: `${first} ${code}`,
      meaning: `${title}: ${security.name}`,
    }));
  const code = findFunction(second ?? '')?.code ?? 'DES';
  return [
    ...(second ? [] : functions(first)).map((each) => ({
      command: each.code,
      meaning: each.title,
    })),
    ...SECURITIES.filter(
      ({ id, name }) => id.startsWith(first) || name.toUpperCase().startsWith(first),
    ).map(({ id, name }) => ({ command: `${id} ${code}`, meaning: name })),
  ].slice(0, 8);
}
