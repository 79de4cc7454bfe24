import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { SceneView, ShowState } from '../core/show';
import type { Panel } from './controls';
import { oneLine, windowAround, wrap } from './layout';
import { Pane, inside, type Size } from './pane';

function SceneRow({
  scene,
  index,
  state,
}: {
  scene: SceneView;
  index: number;
  state: ShowState;
}): ReactNode {
  const current = index === state.position.scene;
  const failed = scene.steps.some(({ status }) => status === 'failed');
  const played = scene.steps.every(({ status }) => status);
  const mark = current ? '▶' : failed ? '!' : played ? '✓' : ' ';
  return (
    <Box gap={1}>
      <Box flexGrow={1}>
        <Text wrap="truncate" bold={current} dimColor={index < state.position.scene}>
          <Text color={failed ? 'yellow' : current ? 'cyan' : 'green'}>{mark}</Text> {index + 1}{' '}
          {oneLine(scene.title)}
        </Text>
      </Box>
      {current && (
        <Box flexShrink={0}>
          <Text dimColor>{`${state.position.step}/${scene.steps.length}`}</Text>
        </Box>
      )}
    </Box>
  );
}

function Notes({
  notes,
  scrolled,
  size,
}: {
  notes: string;
  scrolled: number;
  size: Size;
}): ReactNode {
  const room = inside(size);
  const lines = wrap(notes, room.width);
  const hidden = Math.max(0, lines.length - room.height);
  const first = Math.min(scrolled, hidden);
  return (
    <Pane
      size={size}
      title={
        <>Notes{hidden > 0 && <Text dimColor>{first < hidden ? '  ↓ more' : '  ↑ more'}</Text>}</>
      }
    >
      {notes ? (
        <Text>{lines.slice(first, first + room.height).join('\n')}</Text>
      ) : (
        <Text dimColor>This scene has none.</Text>
      )}
    </Pane>
  );
}

export function ScriptPanes({
  state,
  panel,
  size,
}: {
  state: ShowState;
  panel: Panel;
  size: Size;
}): ReactNode {
  const { scenes, position } = state;
  const left = { ...size, width: Math.min(44, Math.round(size.width * 0.42)) };
  return (
    <Box flexShrink={0}>
      <Pane size={left} title={`Scene ${position.scene + 1} of ${scenes.length}`}>
        {windowAround(scenes, position.scene, inside(left).height).map(([index, scene]) => (
          <SceneRow key={index} scene={scene} index={index} state={state} />
        ))}
      </Pane>
      <Notes
        notes={scenes[position.scene]?.notes ?? ''}
        scrolled={panel.notes.scene === position.scene ? panel.notes.scrolled : 0}
        size={{ ...size, width: size.width - left.width }}
      />
    </Box>
  );
}
