import { statSync } from 'node:fs';
import path from 'node:path';
import { MachineError, explain } from '../core/errors';
import type { Stage } from '../core/stage';
import { duration, size } from '../core/units';
import { VIDEO } from '../core/video';
import { openEncoder } from '../stage/browser-encoder';
import { cameraOn } from '../stage/camera';
import { readPreferences } from '../store/preferences';
import { INSTALL_FFMPEG, encodeWithFfmpeg, ffmpegTrouble } from '../video/ffmpeg';
import type { Encoder } from '../video/job';
import { publish } from '../video/publish';
import { Spool } from '../video/spool';
import { Take, type Filmed } from '../video/take';
import { dataDir } from './data-dir';
import { encodingBar } from './encoding-bar';
import type { ShowFlags } from './flags';
import type { Lifetime } from './lifetime';
import { say } from './output';
import { requireRecordable } from './record-flag';
import { chooseBrowser } from './sides';
import type { Venue } from './venue';

export interface Recording {
  start: (show: Filmed, stages: Stage[], venue: Venue, lifetime: Lifetime) => void;
  /** Writes the files, once the show is over. */
  finish: () => Promise<void>;
}

/** One Ctrl+C may be a slip, or the one that ended the show, passed on again by npm. */
function onSecondInterrupt(warn: () => void): AbortSignal {
  const enough = new AbortController();
  process.once('SIGINT', () => {
    warn();
    setTimeout(() => process.once('SIGINT', () => enough.abort()), 200).unref();
  });
  return enough.signal;
}

/** Checks all that it can before the show starts. */
export async function planRecording(
  file: string,
  flags: ShowFlags,
  scenarios: string[],
): Promise<Recording> {
  const { video, subtitles } = requireRecordable(file, flags, scenarios);
  const preferences = await readPreferences(dataDir(flags));
  const inBrowser: Encoder = async (job) => {
    const { encodeInBrowser } = await import('../video/mp4');
    const encoder = await openEncoder(chooseBrowser(flags.browser, preferences));
    return encodeInBrowser(encoder, job).finally(encoder.close);
  };
  const trouble = await ffmpegTrouble();
  if (trouble) {
    say(`${trouble}, so the browser will encode the video, with no chapters. ${INSTALL_FFMPEG}`);
    // An attached browser is not ours to use after the show, so there must be another.
    chooseBrowser(flags.browser, preferences);
  }
  const spool = new Spool(path.dirname(video));

  async function write(take: Take, stopped: boolean): Promise<void> {
    take.stop();
    if (take.endedEarly) say(take.endedEarly);
    if (take.frames === 0) {
      const nothing = `Nothing was recorded, so ${file} was not written.`;
      if (stopped) return say(nothing);
      throw new MachineError(nothing, 'The show ended before the browser had sent a picture.');
    }
    const { draw, clear } = encodingBar(process.stderr, take.frames);
    const tell = (text: string): void => {
      clear();
      say(text);
    };
    const enough = onSecondInterrupt(() =>
      tell('The video is still being written. Press Ctrl+C again to keep only what is done.'),
    );
    const order = { take, spool, video, subtitles, enough, onProgress: draw };
    draw(0);
    const written = await publish(trouble ? inBrowser : encodeWithFfmpeg, order)
      .catch((error: unknown) => {
        if (trouble) throw error;
        // A talk cannot be given again.
        tell(`ffmpeg failed, so the browser will encode the video: ${explain(error)}`);
        return publish(inBrowser, order);
      })
      .catch((error: unknown) => {
        throw new MachineError(`${file} could not be written: ${explain(error)}`);
      })
      .finally(() => {
        clear();
        spool.close();
      });
    const asAsked = written.video === video;
    if (!asAsked) say(`${file} could not be replaced. Another program may have it open.`);
    const length = duration((written.frames * 1000) / VIDEO.fps);
    const facts = [length, size(statSync(written.video).size), written.format].join(', ');
    say(`Wrote ${asAsked ? file : written.video} (${facts}) and ${written.subtitles}`);
  }

  let finish = (): Promise<void> => Promise.resolve();
  return {
    start(show, [stage], { launched: [driver] }, lifetime) {
      if (!stage || !driver) throw new Error('There is no browser to film.');
      const take = new Take(show, stage, cameraOn(driver), spool);
      let writing: Promise<void> | undefined;
      finish = () => (writing ??= write(take, lifetime.signal.aborted));
      lifetime.defer(() => take.stop());
      lifetime.holdExit(finish);
    },
    finish: () => finish(),
  };
}
