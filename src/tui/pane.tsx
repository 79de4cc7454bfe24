import { Box, Text } from 'ink';
import type { ReactNode } from 'react';

export interface Size {
  width: number;
  height: number;
}

/** The room inside a pane, under its title. */
export function inside({ width, height }: Size): Size {
  return { width: Math.max(1, width - 4), height: Math.max(1, height - 3) };
}

/** It clips, though that takes a fifth of each frame: Ink can truncate wide characters a column too late. */
export function Pane({
  title,
  size,
  children,
}: {
  title: ReactNode;
  size: Size;
  children: ReactNode;
}): ReactNode {
  return (
    <Box
      {...size}
      flexShrink={0}
      flexDirection="column"
      paddingX={1}
      borderStyle="round"
      borderDimColor
      overflow="hidden"
    >
      <Text bold color="cyan" wrap="truncate">
        {title}
      </Text>
      {children}
    </Box>
  );
}
