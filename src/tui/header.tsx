import { Box, Text } from 'ink';
import { useEffect, useState, type ReactNode } from 'react';
import type { Phase, ShowState } from '../core/show';
import { progressOf, timerAt } from '../core/show-view';
import { oneLine } from './layout';

const PHASES: Record<Phase, [label: string, colour: string]> = {
  playing: ['PLAYING', 'cyan'],
  waiting: ['READY', 'green'],
  held: ['HELD', 'red'],
  paused: ['PAUSED', 'yellow'],
  restoring: ['SETTING UP', 'magenta'],
  finished: ['FINISHED', 'green'],
};

const TIMER_COLOURS = { plain: undefined, nearly: 'yellow', over: 'red' };

function Timer({ startedAt, minutes }: Pick<ShowState, 'startedAt' | 'minutes'>): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(ticking);
  }, []);
  const { text, tone } = timerAt(now, { startedAt, minutes });
  return <Text color={TIMER_COLOURS[tone]}>{text}</Text>;
}

export function Header({ state, width }: { state: ShowState; width: number }): ReactNode {
  const filled = Math.round(width * progressOf(state));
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
