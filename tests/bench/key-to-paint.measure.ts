import { test } from 'vitest';
import { ON_LOOPBACK, REMOTE_LINK, pairedController } from '../support/controller';
import { pagesTalk } from '../support/talks';
import { presenting } from '../support/terminal';
import { printFigure } from './figures';
import { EVERY_PAGE, p95, timeEach, timeLoads } from './painting';

const PATHS = EVERY_PAGE.slice(1);
const appOf = (path) => /^\/demo\/[^/]+/.exec(path)?.[0];
const withinApp = ({ path }) =>
  appOf(path) && appOf(path) === appOf(EVERY_PAGE[EVERY_PAGE.indexOf(path) - 1]);

function print(name, samples, floors, targetMs) {
  const [ms, floorMs] = [samples, floors].map(p95);
  printFigure({
    name: `${name}, p95 of ${samples.length}`,
    ms,
    floor: 'page.goto',
    floorMs,
    target: `${targetMs} ms and under the floor`,
    met: ms <= targetMs && ms < floorMs,
  });
}

test('terminal key to painted heading', async () => {
  const { terminal, page } = await presenting(pagesTalk(...EVERY_PAGE));
  const samples = await timeEach(page, PATHS, () => terminal.press(' '));
  const floors = await timeLoads(page, PATHS);
  print('key to painted h1, every page', samples, floors, 100);
  print(
    'key to painted h1, within an app',
    samples.filter(withinApp),
    floors.filter(withinApp),
    100,
  );
});

test('remote press to painted heading', async () => {
  const { terminal, page } = await presenting(pagesTalk(...EVERY_PAGE), ON_LOOPBACK);
  await terminal.sees(REMOTE_LINK);
  const remote = await pairedController(REMOTE_LINK.exec(terminal.screen())[0]);
  await remote.reaches({ phase: 'waiting' });
  const samples = await timeEach(page, PATHS, () => remote.press('next'));
  print('remote press to painted h1, every page', samples, await timeLoads(page, PATHS), 150);
});
