import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { ShowState } from '../core/show';
import { oneLine } from './layout';

function describe({ scenes, position, phase }: ShowState): [now: string, next: string] {
  const steps = scenes[position.scene]?.steps ?? [];
  const following = scenes[position.scene + 1];
  const after = following ? `Scene ${position.scene + 2}: ${following.title}` : 'The end';
  const at = (offset: number): string | undefined => steps[position.step + offset]?.description;
  if (phase === 'restoring') return ['Setting the stage…', at(0) ?? after];
  if (phase === 'playing' || phase === 'held') return [at(0) ?? at(-1) ?? '', at(1) ?? after];
  const now =
    phase === 'paused' ? 'Paused: the browser is yours' : (at(-1) ?? 'At the start of the scene');
  return [now, at(0) ?? after];
}

export function NowAndNext({ state }: { state: ShowState }): ReactNode {
  const [now, next] = describe(state);
  return (
    <>
      <Text wrap="truncate">
        <Text dimColor>{' Now   '}</Text>
        {oneLine(now)}
      </Text>
      <Text wrap="truncate">
        <Text dimColor>{' Next  '}</Text>
        <Text bold={state.phase === 'waiting'}>{oneLine(next)}</Text>
      </Text>
    </>
  );
}
