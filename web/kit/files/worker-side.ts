import { UserError, explain } from '../../../src/core/errors';

export type Answer<Content> = { content: Content } | { fault: string };

/** An error loses its hint on the way out of a worker, so a refusal travels as text. */
export async function answer<Content>(read: () => Promise<Content>): Promise<Answer<Content>> {
  try {
    return { content: await read() };
  } catch (error) {
    if (error instanceof UserError) return { fault: explain(error) };
    throw error;
  }
}
