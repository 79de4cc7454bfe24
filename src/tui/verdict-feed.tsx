import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { FeedEntry } from '../core/show';
import { ruling } from '../core/verdict';
import { OUTCOME_COLOURS } from './paint';

export function VerdictFeed({ feed, height }: { feed: FeedEntry[]; height: number }): ReactNode {
  const shown = feed.slice(1 - height);
  const nameWidth = Math.max(...shown.map(({ verdict }) => verdict.lab.length));
  return (
    <Box flexDirection="column" height={height} flexShrink={0} paddingLeft={1}>
      <Text wrap="truncate">
        <Text bold color="cyan">
          Verdicts
        </Text>
        <Text dimColor> {feed.length === 0 ? 'none yet' : feed.length}</Text>
      </Text>
      {shown.map(({ verdict }, index) => (
        <Text key={index} wrap="truncate">
          {verdict.lab.padEnd(nameWidth + 1)}
          <Text bold color={OUTCOME_COLOURS[verdict.outcome]}>
            {ruling(verdict).padEnd(21)}
          </Text>
          <Text dimColor>
            {verdict.basis.padEnd(10)}
            {verdict.evidence}
          </Text>
        </Text>
      ))}
    </Box>
  );
}
