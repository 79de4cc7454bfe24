import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { ShowState } from '../core/show';
import { nowAndNext } from '../core/show-view';
import { oneLine } from './layout';

export function NowAndNext({ state }: { state: ShowState }): ReactNode {
  const { now, next } = nowAndNext(state);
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
