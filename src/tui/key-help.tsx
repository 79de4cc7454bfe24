import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { ShowState } from '../core/show';
import type { Panel } from './controls';
import { Pane, type Size } from './pane';

type Hint = [keys: string, does: string];

const ALL_KEYS: Hint[] = [
  ['Space Enter → PgDn', 'Next. PgDn and PgUp also work in the browser'],
  ['← PgUp', 'Back to the start of this scene, then the one before'],
  ['j  1-9', 'Jump to a scene'],
  ['r  s', 'Retry a failed step (or replay the scene), or skip it'],
  ['y  n', 'Reply to a question: it went through, it was blocked'],
  ['b', 'Blank the screen'],
  ['p', 'Pause: use the browser freely, then resume'],
  ['/', 'Off script: open a screen, fire a lab or an attack'],
  ['c', 'Control the show from a second screen or a phone'],
  ['↑ ↓', 'Scroll the notes'],
  ['x', 'Reset the demo data and the timer, and start again'],
  ['q  Ctrl+C', 'Quit'],
];

export function HelpPane({ size }: { size: Size }): ReactNode {
  return (
    <Pane size={size} title="Keys">
      {ALL_KEYS.map(([keys, does]) => (
        <Text key={keys} wrap="truncate">
          <Text bold>{keys.padEnd(20)}</Text>
          {does}
        </Text>
      ))}
    </Pane>
  );
}

function hintsFor(mode: Panel['mode'], { phase, questions }: ShowState): Hint[] {
  if (mode === 'jump' || mode === 'search')
    return [
      ['Enter', 'go'],
      ['↑↓', 'choose'],
      ['Esc', 'cancel'],
    ];
  if (mode === 'connect')
    return [
      ['Esc', 'notes'],
      ['Space', 'next'],
      ['q', 'quit'],
    ];
  if (questions.some(({ takesReply }) => takesReply))
    return [
      ['y', 'it went through'],
      ['n', 'it was blocked'],
      ['s', 'skip'],
      ['←', 'back'],
      ['q', 'quit'],
    ];
  const always: Hint[] = [
    ['/', 'find'],
    ['b', 'blank'],
    ['?', 'keys'],
    ['q', 'quit'],
  ];
  if (phase === 'held')
    return [['r', 'retry'], ['s', 'skip'], ['←', 'back'], ['p', 'pause'], ...always];
  if (phase === 'paused') return [['p', 'resume'], ['←', 'back'], ['j', 'jump'], ...always];
  if (phase === 'finished') return [['←', 'back'], ['j', 'jump'], ['x', 'reset'], ...always];
  return [['Space', 'next'], ['←', 'back'], ['j', 'jump'], ['p', 'pause'], ...always];
}

export function KeyBar({ mode, state }: { mode: Panel['mode']; state: ShowState }): ReactNode {
  return (
    <Text wrap="truncate">
      {hintsFor(mode, state).map(([keys, does]) => (
        <Text key={keys}>
          <Text bold color="cyan">
            {keys}
          </Text>{' '}
          {does}
          {'  '}
        </Text>
      ))}
    </Text>
  );
}
