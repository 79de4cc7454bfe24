import { Box, Text } from 'ink';
import { create } from 'qrcode';
import type { ReactNode } from 'react';
import type { Invitation } from '../core/control';
import { wrap } from './layout';
import type { Size } from './pane';

const MARGIN = 2;
const GAP = 2;
const LINKS = 2;
const LEAST_TEXT_WIDTH = 24;

/** Two rows of modules to a line, which is what lets a code fit 24 lines. */
function qrLines(text: string): string[] {
  const { modules } = create(text, { errorCorrectionLevel: 'L' });
  const within = (at: number): boolean => at >= 0 && at < modules.size;
  const dark = (row: number, column: number): number =>
    within(row) && within(column) ? modules.get(row, column) : 0;
  const side = modules.size + 2 * MARGIN;
  return Array.from({ length: Math.ceil(side / 2) }, (_line, line) =>
    Array.from({ length: side }, (_cell, cell) => {
      const [row, column] = [2 * line - MARGIN, cell - MARGIN];
      return ' ▀▄█'[dark(row, column) + 2 * dark(row + 1, column)];
    }).join(''),
  );
}

export function ConnectPane({
  invitation: { local, remote },
  notice,
  size,
}: {
  invitation: Invitation;
  notice?: string;
  size: Size;
}): ReactNode {
  const code = remote ? qrLines(remote) : [];
  const codeWidth = code[0]?.length ?? 0;
  const fits = code.length + LINKS <= size.height && codeWidth + LEAST_TEXT_WIDTH <= size.width;
  const textWidth = size.width - (remote && fits ? codeWidth + GAP : 0);
  const lines = (text: string): string => wrap(text, textWidth).join('\n');
  const phone = remote
    ? `${fits ? 'Scan the code' : 'Make this window larger to see the QR code'}, or open the first link below, on the same network. It works once. Press c again for another phone.`
    : 'Start the show with --remote, and a QR code appears here.';
  return (
    <Box {...size} flexDirection="column" flexShrink={0} overflow="hidden">
      <Box flexShrink={0} gap={GAP}>
        {remote && fits && (
          <Box width={codeWidth} flexShrink={0}>
            <Text color="#000000" backgroundColor="#ffffff">
              {code.join('\n')}
            </Text>
          </Box>
        )}
        <Box flexDirection="column" paddingY={1}>
          <Text bold color="cyan">
            On a phone
          </Text>
          <Text>{lines(phone)}</Text>
          <Text> </Text>
          <Text bold color="cyan">
            On a second screen of this machine
          </Text>
          <Text>Open the {remote ? 'second ' : ''}link below.</Text>
          {notice && <Text dimColor>{lines(`\n${notice}`)}</Text>}
        </Box>
      </Box>
      {/* Each link has a line of its own, so that a terminal lets it be clicked. */}
      {remote && <Text>{remote}</Text>}
      <Text>{local}</Text>
    </Box>
  );
}
