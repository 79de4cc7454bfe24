import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { writeFile } from 'atomically';
import { hashToken } from './sessions';

/** An upstream portal's last good answers, kept on disk so that a laptop that starts offline has them. */
export class LastGood {
  constructor(private readonly folder: string) {}

  /** With no answer, it forgets the last one. */
  async keep(question: string, answer: unknown): Promise<void> {
    const text = JSON.stringify(answer);
    if (answer === undefined) await rm(this.#file(question), { force: true });
    else if (text !== JSON.stringify(await this.recall(question)))
      await writeFile(this.#file(question), text, { mode: 0o600 });
  }

  recall(question: string): Promise<unknown> {
    return readFile(this.#file(question), 'utf8')
      .then((text): unknown => JSON.parse(text))
      .catch(() => undefined);
  }

  #file(question: string): string {
    return path.join(this.folder, 'upstream', `${hashToken(question)}.json`);
  }
}
