import type { Gesture, GestureResult } from '../core/gesture';
import type { Observation } from '../core/run';
import type { Target } from '../core/target';
import type { StepContext } from './step';

type Answer = Exclude<GestureResult['answer'], 'done'>;

const MOVES_DATA = ['paste', 'upload', 'download'];

/** Thrown by a step that the person chose to skip. */
export class Skipped extends Error {}

/** `what` is a phrase such as "the paste". */
export function observationOf(answer: Answer, what: string): Observation {
  switch (answer) {
    case 'blocked':
      return { kind: 'said-blocked', text: `A person confirmed that the browser blocked ${what}.` };
    case 'went-through':
      return { kind: 'said-exposed', text: `A person confirmed that ${what} went through.` };
    case 'skipped':
      return { kind: 'unconfirmed', text: `The person skipped ${what}.` };
    case 'unanswered':
      return {
        kind: 'unconfirmed',
        text: `Only a person can tell how ${what} went, and nobody replied.`,
      };
  }
}

/** Ends a step that was one gesture. A person's reply in its place goes on record as a verdict. */
export function conclude(verb: string, result: GestureResult, { note }: StepContext): void {
  if (result.answer === 'done') return;
  // That a key was pressed or a tab opened exposes nothing.
  if (result.answer === 'went-through' && !MOVES_DATA.includes(verb)) return;
  if (result.answer === 'unanswered')
    throw new Error('Nobody made the gesture that this step asked for.');
  note(verb, observationOf(result.answer, `the ${verb} step`));
  if (result.answer === 'skipped') throw new Skipped();
}

/** A plain step and a leak ask for these in the same words. */
export const pasteInto = (target: Target): Gesture => ({
  kind: 'paste',
  target,
  ask: 'Paste here, with Ctrl+V or ⌘V.',
});
export const uploadWith = (target: Target, file: string): Gesture => ({
  kind: 'upload',
  target,
  file,
  ask: `Click here, and choose the file ${file}`,
});
