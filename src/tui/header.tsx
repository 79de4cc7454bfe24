import { Box, Text } from 'ink';
import { useEffect, useState, type ReactNode } from 'react';
import type { Phase, ShowState } from '../core/show';
import { clock, oneLine } from './layout';

const PHASES: Record<Phase, [label: string, colour: string]> = {
  playing: ['PLAYING', 'cyan'],
  waiting: ['READY', 'green'],
  held: ['HELD', 'red'],
  paused: ['PAUSED', 'yellow'],
  restoring: ['SETTING UP', 'magenta'],
  finished: ['FINISHED', 'green'],
};

function Timer({ startedAt, minutes }: Pick<ShowState, 'startedAt' | 'minutes'>): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(ticking);
  }, []);
  const elapsed = Math.max(0, now - startedAt);
  if (minutes === undefined) return <Text>{clock(elapsed)}</Text>;
  const budget = minutes * 60_000;
  const colour = elapsed > budget ? 'red' : elapsed > budget * 0.85 ? 'yellow' : undefined;
  return (
    <Text color={colour}>
      {clock(elapsed)} / {clock(budget)}
      {elapsed > budget && ' over'}
    </Text>
  );
}

export function Header({ state, width }: { state: ShowState; width: number }): ReactNode {
  const { scenes, position } = state;
  const steps = scenes.map((scene) => scene.steps.length);
  const sum = (counts: number[]): number => counts.reduce((total, each) => total + each, 0);
  const filled = Math.round(
    (width * (sum(steps.slice(0, position.scene)) + position.step)) / sum(steps),
  );
  const [label, colour] = PHASES[state.phase];
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box gap={1}>
        <Box flexGrow={1}>
          <Text wrap="truncate">
            <Text bold>{oneLine(state.title)}</Text>
            {state.customer && <Text dimColor> · {oneLine(state.customer)}</Text>}
          </Text>
        </Box>
        <Box flexShrink={0} gap={1}>
          {state.blank && (
            <Text inverse bold>
              {' BLANK '}
            </Text>
          )}
          <Text inverse bold color={colour}>{` ${label} `}</Text>
          <Timer startedAt={state.startedAt} minutes={state.minutes} />
        </Box>
      </Box>
      <Text wrap="truncate">
        <Text color="cyan">{'━'.repeat(Math.min(width, filled))}</Text>
        <Text dimColor>{'─'.repeat(Math.max(0, width - filled))}</Text>
      </Text>
    </Box>
  );
}
