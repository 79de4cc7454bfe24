import { expose, transfer } from 'comlink';
import type { OnProgress } from '../../../src/formats/bytes';
import { openCapture } from '../../../src/formats/capture';
import { readTrace, type Sources, type Trace } from '../../../src/formats/trace/read';
import {
  detailOf,
  search,
  type Matches,
  type SliceDetail,
} from '../../../src/formats/trace/search';
import { answer, type Answer } from '../../kit/files/worker-side';

let sources: Sources = { events: [], opener: new Uint32Array(), closer: new Int32Array() };

const buffersOf = (arrays: object): ArrayBuffer[] =>
  (Object.values(arrays) as ArrayBufferView<ArrayBuffer>[]).map(({ buffer }) => buffer);

const api = {
  async open(file: File, onProgress: OnProgress): Promise<Answer<Trace>> {
    const opened = await answer(async () => {
      const read = readTrace(await openCapture(file, 'trace', onProgress));
      ({ sources } = read);
      return read.trace;
    });
    return transfer(opened, 'content' in opened ? buffersOf(opened.content.slices) : []);
  },

  detail: (slice: number): SliceDetail => detailOf(sources, slice),

  search(words: string, deep: boolean): Matches {
    const matches = search(sources, words, deep);
    return transfer(matches, buffersOf(matches));
  },
};

export type TraceWorker = typeof api;
expose(api);
