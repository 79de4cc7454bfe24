import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { FeedEntry, ShowState } from '../core/show';
import { trialsOf } from '../core/trials';
import { ruling, type Verdict } from '../core/verdict';
import { oneLine, wrap } from './layout';
import { OUTCOME_COLOURS } from './paint';
import type { Size } from './pane';

const RULING_WIDTH = 21;
const BASIS_WIDTH = 10;

function Ruling({ verdict }: { verdict?: Verdict }): ReactNode {
  if (!verdict) return <Text dimColor>{' …'.padEnd(RULING_WIDTH + BASIS_WIDTH)}</Text>;
  return (
    <>
      <Text bold color={OUTCOME_COLOURS[verdict.outcome]}>
        {` ${ruling(verdict)}`.padEnd(RULING_WIDTH)}
      </Text>
      <Text dimColor>{` ${verdict.basis}`.padEnd(BASIS_WIDTH)}</Text>
    </>
  );
}

/** A presenter must explain an inconclusive verdict on the spot, and a row has no room for the cause. */
function doubtsAbout(trial: FeedEntry[], sideBySide: boolean, width: number): string[] {
  return trial
    .filter(({ verdict }) => verdict.outcome === 'inconclusive')
    .flatMap(({ stage, verdict }) =>
      wrap(`${sideBySide ? `In the ${stage} browser: ` : ''}${oneLine(verdict.evidence)}`, width),
    );
}

export function VerdictFeed({
  state: { feed, stages },
  size: { width, height },
}: {
  state: ShowState;
  size: Size;
}): ReactNode {
  const rows = trialsOf({ feed, stages });
  const sideBySide = stages.length > 1;
  const doubts = doubtsAbout(rows.at(-1) ?? [], sideBySide, width - 3).slice(0, height - 2);
  const shown = rows.slice(1 - height + doubts.length);
  const nameWidth = Math.max(17, ...shown.map(([first]) => first?.verdict.lab.length ?? 0));
  const explained = doubts.length > 0 ? rows.at(-1) : undefined;
  return (
    <Box flexDirection="column" height={height} flexShrink={0} paddingLeft={1}>
      <Text wrap="truncate">
        <Text bold color="cyan">
          Verdicts
        </Text>
        <Text dimColor>
          {` ${rows.length || 'none yet'}`.padEnd(nameWidth - 'Verdicts'.length)}
        </Text>
        {sideBySide && (
          <Text bold>
            {stages
              .map((name) => ` ${name}`.padEnd(RULING_WIDTH + BASIS_WIDTH))
              .join('')
              .trimEnd()}
          </Text>
        )}
      </Text>
      {shown.map((row, index) => (
        <Box key={index} height={1} overflow="hidden">
          <Text wrap="truncate">
            {row[0]?.verdict.lab.padEnd(nameWidth)}
            {stages.map((name) => (
              <Ruling key={name} verdict={row.find(({ stage }) => stage === name)?.verdict} />
            ))}
            {!sideBySide && row !== explained && (
              <Text dimColor> {oneLine(row[0]?.verdict.evidence ?? '')}</Text>
            )}
          </Text>
        </Box>
      ))}
      {doubts.map((line, index) => (
        <Text key={index} dimColor wrap="truncate">{`  ${line}`}</Text>
      ))}
    </Box>
  );
}
