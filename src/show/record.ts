import type {
  SceneAccount,
  ShowAccount,
  ShowRecord,
  StageVerdict,
  StepRecord,
} from '../core/record';
import type { FeedEntry, ShowState } from '../core/show';
import type { Stage } from '../core/stage';
import { trialsOf } from '../core/trials';
import { STEPS } from '../scenario/steps';
import type { Album } from './album';

const verdictOf = ({ verdict, stage }: FeedEntry): StageVerdict => ({ ...verdict, stage });

/** A rehearsal is strict: every step must have passed. */
export function recordOf(file: string, state: ShowState, strict: boolean): ShowRecord {
  const steps = state.scenes.flatMap(({ title, steps: played }) =>
    played.map(({ verb, status = 'skipped', ms = 0, ...rest }): StepRecord => ({
      scene: title,
      step: verb,
      ...rest,
      status,
      ms,
    })),
  );
  const ok = steps.every(({ step, status }) =>
    strict ? status === 'passed' : status !== 'failed' || STEPS.get(step)?.onlyWarns,
  );
  return { file, title: state.title, ok, verdicts: trialsOf(state).flat().map(verdictOf), steps };
}

export function accountOf(state: ShowState, stages: Stage[], album: Album): ShowAccount {
  const trials = trialsOf(state);
  const inScene = (scene: number | undefined): FeedEntry[][] =>
    trials.filter(([first]) => first?.at?.scene === scene);
  const told = (found: FeedEntry[][]): SceneAccount['trials'] =>
    found.map((entries) => ({ title: entries[0]?.title ?? '', verdicts: entries.map(verdictOf) }));

  const scenes = state.scenes.map(({ title, steps }, scene): SceneAccount => {
    const own = inScene(scene).sort(([a], [b]) => (a?.at?.step ?? 0) - (b?.at?.step ?? 0));
    const pictures = album.of(
      scene,
      own.map(([first]) => first?.at?.step ?? 0),
    );
    return {
      title,
      pictures,
      trials: told(own),
      shown: pictures.length > 0 || own.length > 0 || steps.some(({ status }) => status),
    };
  });
  const offScript = told(inScene(undefined));
  if (offScript.length > 0)
    scenes.push({ title: 'Shown on request', shown: true, pictures: [], trials: offScript });
  const { title, customer, startedAt } = state;
  return {
    title,
    customer,
    startedAt,
    scenes,
    stages: stages.map(({ traits: { name, role, browser } }) => ({ name, role, browser })),
  };
}
