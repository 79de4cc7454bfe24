import { expose } from 'comlink';
import type { OnProgress } from '../../../src/formats/bytes';
import { openCapture } from '../../../src/formats/capture';
import { detailOf, search, type Detail } from '../../../src/formats/netlog/detail';
import { overviewOf, type Overview } from '../../../src/formats/netlog/overview';
import { readNetLog, type NetLog } from '../../../src/formats/netlog/read';
import { answer, type Answer } from '../../kit/files/worker-side';

let log: NetLog;

const api = {
  open: (file: File, onProgress: OnProgress): Promise<Answer<Overview>> =>
    answer(async () => {
      log = readNetLog(await openCapture(file, 'netlog', onProgress));
      return overviewOf(log);
    }),
  detail: (key: string, most: number): Detail => detailOf(log, key, most),
  search: (text: string): Set<string> => search(log, text),
};

export type NetLogWorker = typeof api;
expose(api);
