import { expose } from 'comlink';
import { count } from '../../../src/core/text';
import type { OnProgress } from '../../../src/formats/bytes';
import { CUT_OFF_NOTE, openCapture } from '../../../src/formats/capture';
import { loadsOf, type Loads } from '../../../src/formats/har/loads';
import { readHar } from '../../../src/formats/har/read';
import { answer, type Answer } from '../../kit/files/worker-side';

export type LoadsContent = Loads & { notes: string[] };

const api = {
  open: (file: File, onProgress: OnProgress): Promise<Answer<LoadsContent>> =>
    answer(async () => {
      const capture = await openCapture(file, 'har', onProgress);
      const har = readHar(capture);
      const found = loadsOf(har);
      const hostless = har.rows.length - found.loads.length;
      const notes = [
        capture.truncated && CUT_OFF_NOTE,
        hostless > 0 && `Left out, for want of a host: ${count(hostless, 'request')}.`,
        found.loads.length > 1 &&
          !found.loads.some(({ by }) => by) &&
          'The file has no initiator, Referer or redirect, so it does not say who loads whom.',
      ].filter((note) => note !== false);
      return { ...found, notes };
    }),
};

export type LoadsWorker = typeof api;
expose(api);
