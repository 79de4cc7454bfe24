import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { Choice, Panel } from './controls';
import { oneLine, windowAround } from './layout';
import { Pane, inside, type Size } from './pane';

export function Picker({
  panel,
  choices,
  size,
}: {
  panel: Panel;
  choices: Choice[];
  size: Size;
}): ReactNode {
  const prompt = panel.mode === 'jump' ? 'Jump to scene' : 'Off script: screen, lab or attack';
  return (
    <Pane
      size={size}
      title={
        <>
          {prompt} › <Text color="white">{panel.query}</Text>
          <Text inverse> </Text>
        </>
      }
    >
      {choices.length === 0 && <Text dimColor>Nothing matches.</Text>}
      {windowAround(choices, panel.selected, inside(size).height).map(
        ([index, { label, detail }]) => (
          <Text key={index} wrap="truncate" bold={index === panel.selected}>
            <Text color="cyan">{index === panel.selected ? '▶' : ' '}</Text> {oneLine(label)}{' '}
            <Text dimColor>{detail}</Text>
          </Text>
        ),
      )}
    </Pane>
  );
}
