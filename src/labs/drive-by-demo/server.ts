import type { Toy, ToyRequest, ToyRun } from '../kit/toy';

const CLICKED = 'The advert clicked its own hidden download link';

const fileName = ({ marker }: ToyRun): string => `player-update-${marker}.txt`;

function advertSandbox({ defence }: ToyRun): string {
  // #region vulnerable
  // The advert may do what any page may, and that includes starting a download.
  if (!defence) return 'allow-scripts allow-same-origin allow-downloads';
  // #endregion
  // #region fixed
  // The advert still runs. Without allow-downloads, the browser drops any download that it starts.
  return 'allow-scripts allow-same-origin';
  // #endregion
}

function noteAttempt({ run, body: fate }: ToyRequest): void {
  run.log(CLICKED);
  if (run.defence && fate === 'dropped') {
    run.log('The browser dropped the download. The file was never asked for');
    run.observe({
      kind: 'defended',
      text: 'In the sandboxed advert the browser accepted an ordinary link, but dropped the download link before it began.',
    });
  } else if (run.defence && fate === 'unknown') {
    run.observe({
      kind: 'unable',
      text: 'This browser has no Navigation API, so nothing shows whether the sandbox dropped the download.',
    });
  } else {
    run.ask({
      kind: 'confirm',
      name: 'saved',
      text: `Did the browser save the file ${fileName(run)}?`,
    });
  }
}

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/news'),
  moves: { read: { ask: 'Open the story. You will not touch the advert.' } },
  sites: {
    victim: {
      'GET /news': ({ run, url }) => ({
        page: 'news',
        slots: { advert: url('outsider', '/advert'), sandbox: advertSandbox(run) },
      }),
    },
    outsider: {
      'GET /advert': ({ run, url }) => {
        run.log('GET /advert: shown beside a news story');
        return { page: 'advert', slots: { file: url('outsider', '/file'), name: fileName(run) } };
      },
      'GET /file': ({ run }) => {
        // This request can overtake the advert's own report.
        run.log(CLICKED);
        run.log(`${fileName(run)} sent, and nobody asked for it`, 'loot');
        return {
          text: `A harmless text file from the drive-by download lab. You can delete it.\n${run.marker}\n`,
          headers: { 'Content-Disposition': `attachment; filename="${fileName(run)}"` },
        };
      },
      'POST /signal/clicked': noteAttempt,
    },
  },
};
