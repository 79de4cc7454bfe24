import { expose } from 'comlink';
import { readBytes, type OnProgress } from '../../../src/formats/bytes';
import { checkChain, checkSize, type ChainReport } from '../../../src/formats/certificate';
import { openCertificates } from '../../../src/formats/certificate/open';
import type { CertificateFile } from '../../../src/formats/certificate/read';
import { answer, type Answer } from '../../kit/files/worker-side';

export type TlsContent = CertificateFile & { report: ChainReport };

let certificates: CertificateFile['certificates'] = [];

const api = {
  open: (file: File, onProgress: OnProgress): Promise<Answer<TlsContent>> =>
    answer(async () => {
      checkSize(file.name, file.size);
      const content = await openCertificates(
        file.name,
        await readBytes(file.name, file, onProgress),
      );
      ({ certificates } = content);
      return { ...content, report: await checkChain(certificates, { now: new Date() }) };
    }),

  check: (host: string, from?: string): Promise<Answer<ChainReport>> =>
    answer(() => checkChain(certificates, { now: new Date(), host, from })),
};

export type TlsWorker = typeof api;
expose(api);
