import { randomUUID } from 'node:crypto';
import type { Act, RequestState } from '../core/agent';
import type { Gesture, GestureResult } from '../core/gesture';
import { intentOf } from '../core/target';
import type { AgentLink } from './agent-link';
import type { Asker } from './asker';
import type { Hands } from './hands';

function resultOf(state: RequestState | undefined): GestureResult | undefined {
  if (!state?.picture) return state && { answer: state.answer };
  return {
    answer: 'done',
    file: { name: 'screenshot.png', bytes: Buffer.from(state.picture, 'base64') },
  };
}

/** The agent does what a script may. What only a person's hand can do, it asks for. */
export class GuidedHands implements Hands {
  constructor(
    private readonly link: AgentLink,
    private readonly asker: Asker,
    /** The page was reloaded under a step, which must start again. */
    private readonly onReloaded: () => void,
  ) {}

  move(): Promise<void> {
    return this.#act({ kind: 'hover' });
  }

  click(): Promise<void> {
    return this.#act({ kind: 'click' });
  }

  async fill(type: () => Promise<void>): Promise<void> {
    await this.#act({ kind: 'empty' });
    await type();
  }

  key(character: string): Promise<void> {
    return this.#act({ kind: 'insert', text: character });
  }

  /** The person answers the browser's own prompt. */
  allow(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  picture(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  async gesture(gesture: Gesture): Promise<GestureResult> {
    const { link } = this;
    if (
      gesture.kind === 'press' &&
      (await link.front('act', { kind: 'imitate', key: gesture.key }))
    )
      return { answer: 'done' };
    if (gesture.kind === 'open-tab' && (await link.anchor('openTab', gesture.url)))
      return { answer: 'done' };
    // A target that is not there is the scenario's fault, not a question for the person. In a toy
    // tab it may also be that a block page took its place, which only the person can tell.
    if (
      'target' in gesture &&
      gesture.target !== undefined &&
      (!link.tab || (await link.anchor('hasTab')))
    ) {
      await link.locate(gesture.target, intentOf(gesture.kind));
    }

    const id = randomUUID();
    const looks = [async () => resultOf(await link.front('request', id, gesture, true))];
    // The portal's tab offers the replies too, for when the toy tab shows a block page.
    if (link.tab)
      looks.push(async () => resultOf(await link.anchor('request', id, gesture, false)));
    try {
      return await this.asker.ask(gesture.ask, link.signal, looks);
    } finally {
      void link.anchor('withdraw', id).catch(() => undefined);
      if (link.tab) void link.front('withdraw', id).catch(() => undefined);
    }
  }

  async #act(act: Act): Promise<void> {
    if (await this.link.front('act', act)) return;
    this.onReloaded();
    throw new Error('The page changed under the step.');
  }
}
