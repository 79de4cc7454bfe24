import { expose } from 'comlink';
import type { Assessment } from '../../../src/core/assessment';
import { readAssessment, requireAssessmentSize } from '../../../src/core/assessment-file';
import { answer, type Answer } from '../../kit/files/worker-side';

const api = {
  open: (file: File): Promise<Answer<Assessment>> =>
    answer(async () => {
      requireAssessmentSize(file.name, file.size);
      return readAssessment(new Uint8Array(await file.arrayBuffer()), file.name);
    }),
};

export type AssessmentWorker = typeof api;
expose(api);
