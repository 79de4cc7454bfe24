import { describeTarget } from '../../core/target';
import { conclude } from '../replies';
import { defineStep } from '../step';
import { target } from '../values';

export const download = defineStep({
  summary:
    'Click a target that downloads a file, and keep it under downloads/ in the output folder. A guided or attached browser saves it where it usually does.',
  example: 'download: Export CSV',
  args: target,
  passive: true,
  writes: () => true,
  describe: (what) => `Download with ${describeTarget(what)}`,
  async run(what, context) {
    const { stage, files } = context;
    const result = await stage.gesture({
      kind: 'download',
      target: what,
      ask: 'Click here to download.',
    });
    if (result.answer !== 'done') return conclude('download', result, context);
    if (result.file) return files.save(`downloads/${result.file.name}`, result.file.bytes);
    // A protected browser may well stop it. The leak step is the one that judges that.
    if (stage.traits.seesDownloads && stage.traits.role === 'plain') {
      const missing = `${describeTarget(what)} gave no download${result.failure ? ` (${result.failure})` : ''}.`;
      throw new Error(result.doubt ?? missing);
    }
  },
});
