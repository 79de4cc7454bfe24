import { EXIT, UserError, explain } from '../../core/errors';
import { didYouMean } from '../../core/suggest';
import { fold } from '../../core/text';
import type { Scenario } from '../../scenario/scenario';
import { DETOURS } from '../../show/detours';
import { recordOf } from '../../show/record';
import { DWELL_MS, Show } from '../../show/show';
import { reloadOnSave } from '../../show/watch';
import { showPlainly } from '../../tui/plain-view';
import type { ShowFlags } from '../flags';
import { NO_NETWORK, bindRemote, invite, printInvitation, type RemoteFlags } from '../invitations';
import { keepRecord } from '../keep-record';
import { onStop, withLifetime } from '../lifetime';
import { say, textStream } from '../output';
import { recordingOf } from '../recording-of';
import { foldersOf, loadOptions, requireOutputs, requireScenarios } from '../scenarios';
import { summarise } from '../summary';
import { openVenue } from '../venue';

export interface PresentFlags extends ShowFlags, RemoteFlags {
  auto?: boolean;
  from?: string;
}

function sceneIndex({ scenes }: Scenario, name: string): number {
  const titles = scenes.map(({ title }) => title);
  const byTitle = titles.findIndex((title) => fold(title) === fold(name));
  const index = byTitle < 0 && /^\d+$/.test(name) ? Number(name) - 1 : byTitle;
  if (scenes[index]) return index;
  throw new UserError(
    `--from: there is no scene "${name}".`,
    didYouMean(name, titles, `Give a scene's title, or its number from 1 to ${scenes.length}.`),
  );
}

export async function present(name: string, flags: PresentFlags): Promise<void> {
  const [loaded] = requireScenarios([name], flags);
  if (!loaded) return;
  const scenario = { ...loaded, customer: flags.customer ?? loaded.customer };
  const firstScene = flags.from === undefined ? 0 : sceneIndex(scenario, flags.from);
  const recording = await recordingOf([scenario], flags);
  requireOutputs([scenario], flags);

  const stream = textStream(flags);
  const hasTerminal = process.stdin.isTTY && stream.isTTY && process.env.TERM !== 'dumb';
  const attended = (hasTerminal || flags.remote === true) && !flags.auto;
  if (!hasTerminal)
    say(
      `There is no terminal to take keys, so the show ${attended ? 'waits for the remote' : 'plays through in plain text'}.`,
    );

  const [show, stopped, fatal] = await withLifetime(async (lifetime) => {
    const remote = flags.remote ? await bindRemote(flags, lifetime) : undefined;
    const venue = await openVenue(flags, lifetime);
    const remarks = [...venue.remarks, ...(remote?.stranded ? [NO_NETWORK] : [])];
    say(`The portal is at ${venue.server.url}`);
    // The console is slow to load, so that happens while the browser is busy with the portal.
    const loadConsole = (): Promise<typeof import('../../tui/console')> =>
      import('../../tui/console');
    if (hasTerminal) void venue.server.scriptSent.then(loadConsole);
    const stages = await venue.stagesFor(scenario.customer, attended);
    const show = new Show({
      scenario,
      firstScene,
      stages,
      runs: venue.runs,
      manner: attended ? 'attended' : 'auto',
      dwellMs: venue.hasWindow || recording ? DWELL_MS : 0,
      pictures: attended && !flags.report ? 'when-idle' : 'always',
      folders: foldersOf(scenario, flags),
      now: Date.now,
    });
    const invitation = await invite(show, venue.server, remote, lifetime, () => {
      show.notify('info', 'A remote has paired.');
      if (!hasTerminal) say(`The link for another remote is ${invitation().remote}`);
    });
    if (hasTerminal) {
      show.notify('info', [`The portal is at ${venue.server.url}.`, ...remarks].join(' '));
      const { showConsole } = await loadConsole();
      lifetime.defer(showConsole(show, { detours: DETOURS, invitation }, stream));
    } else {
      if (remote) await printInvitation(invitation(), remote.stranded);
      lifetime.defer(showPlainly(show, stream, true));
    }
    lifetime.defer(reloadOnSave(show, scenario, loadOptions(flags)));
    venue.live.faults.add((error) => show.notify('warning', explain(error)));
    onStop(lifetime, () => show.send({ type: 'quit' }));
    // A stray failure in a library is worth a line in the console, but not the show.
    process.on('unhandledRejection', (error) => show.notify('warning', explain(error)));
    recording?.start(show, stages, venue, lifetime);
    const fatal = await show.play().then(
      () => undefined,
      (error: unknown) => ({ error }),
    );
    return [show, lifetime.signal.aborted, fatal] as const;
  });

  const record = recordOf(scenario.file, show.getState(), false);
  stream.write(`\n${summarise(record)}\n`);
  try {
    keepRecord('last-show', [{ record, account: show.account() }], flags);
  } finally {
    await recording?.finish();
  }
  if (fatal) throw fatal.error;
  if (!attended)
    process.exitCode = stopped ? EXIT.interrupted : record.ok ? EXIT.done : EXIT.failed;
}
