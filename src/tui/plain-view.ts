import type { FeedEntry, ShowHandle, StepView } from '../core/show';
import { printable } from '../core/text';
import { ruling } from '../core/verdict';
import { OUTCOME_COLOURS, paintFor } from './paint';

/** Writes a line for each thing that happens. Gives the function that stops it. */
export function showPlainly(
  show: ShowHandle,
  stream: NodeJS.WriteStream,
  withNotes: boolean,
): () => void {
  const paint = paintFor(stream);
  const write = (line: string): void => void stream.write(`${line}\n`);
  const indent = (text: string): string => printable(text).replace(/^/gm, '    ');
  const told = new WeakSet<object>();
  let scene = -1;
  let notice = 0;

  function tellStep(step: StepView): void {
    const description = printable(step.description);
    if (step.status === 'passed') return write(`  ${paint.green('✓')} ${description}`);
    if (step.status === 'skipped') return write(paint.dim(`  - ${description} (skipped)`));
    write(`  ${paint.red('✗')} ${description}`);
    write(paint.red(indent(`${step.file}:${step.line}: ${step.error}`)));
  }

  const side = (stage: string): string => (show.getState().stages.length > 1 ? `[${stage}] ` : '');

  function tellVerdict({ verdict, stage }: FeedEntry): void {
    const outcome = paint[OUTCOME_COLOURS[verdict.outcome]].bold(ruling(verdict));
    write(
      `    ${side(stage)}${verdict.lab}: ${outcome} (${verdict.basis}). ${paint.dim(printable(verdict.evidence))}`,
    );
  }

  write(paint.bold(printable(show.getState().title)));
  return show.subscribe(() => {
    const state = show.getState();
    const current = state.scenes[state.position.scene];
    if (state.notice && state.notice.id !== notice) {
      notice = state.notice.id;
      write(paint.yellow(printable(state.notice.text)));
    }
    for (const question of state.questions.filter((each) => !told.has(each))) {
      told.add(question);
      write(paint.yellow(`  ? ${side(question.stage)}${printable(question.text)}`));
    }
    if (!current || state.phase === 'restoring') return;
    if (scene !== state.position.scene) {
      scene = state.position.scene;
      write(
        `\n${paint.bold(`Scene ${scene + 1} of ${state.scenes.length}: ${printable(current.title)}`)}`,
      );
      if (withNotes && current.notes) write(paint.dim(indent(current.notes)));
    }
    const step = current.steps[state.position.step];
    if (step?.status && !told.has(step)) {
      told.add(step);
      tellStep(step);
    }
    // A verdict follows its step's line, and is told again if a late marker overturns it.
    for (const entry of state.feed) {
      const isPlaying = entry.at === state.position && !step?.status;
      if (isPlaying || told.has(entry)) continue;
      told.add(entry);
      tellVerdict(entry);
    }
  });
}
