import { Box, Spacer, Text, useInput } from 'ink';
import { Suspense, lazy, useEffect, useRef, useState, type ReactNode } from 'react';
import type { Invitation } from '../core/control';
import type { DetourChoice, ShowHandle, ShowState } from '../core/show';

import { FIRST_PANEL, choicesOf, keysOf, react, type Panel } from './controls';
import { Header } from './header';
import { HelpPane, KeyBar } from './key-help';
import { wrap } from './layout';
import { NowAndNext } from './now-and-next';
import type { Size } from './pane';
import { Picker } from './picker';
import { ScriptPanes } from './script-panes';
import { VerdictFeed } from './verdict-feed';

// Most shows draw no QR code.
const ConnectPane = lazy(async () => ({ default: (await import('./connect-pane')).ConnectPane }));

/** The header's two lines, Now, Next and the key bar. */
const FIXED_LINES = 5;
const SMALLEST_PANE = 4;

interface Props {
  show: ShowHandle;
  state: ShowState;
  detours: readonly DetourChoice[];
  invitation: Invitation;
  size: Size;
}

function alertsOf(
  { failure, notice, questions, stages }: ShowState,
  width: number,
): { text: string; colour: string }[] {
  const lines = (text: string | undefined, colour: string): { text: string; colour: string }[] =>
    text ? wrap(text, width).map((line) => ({ text: line, colour })) : [];
  return [
    ...questions.flatMap(({ stage, text }) =>
      lines(`? ${stages.length > 1 ? `In the ${stage} browser: ` : ''}${text}`, 'yellow'),
    ),
    ...lines(failure && `✗ ${failure}`, 'red'),
    ...lines(notice?.text, notice?.tone === 'info' ? 'cyan' : 'yellow'),
  ];
}

export function ConsoleView({ show, state, detours, invitation, size }: Props): ReactNode {
  const [panel, setPanel] = useState<Panel>({
    ...FIRST_PANEL,
    mode: invitation.remote ? 'connect' : 'show',
  });
  // Several keys can arrive before the next render, and each must see the one before it.
  const latest = useRef(panel);
  const offered = useRef(invitation.remote);
  useEffect(() => {
    // The link on screen has been used, so the presenter wants the notes back.
    if (offered.current !== invitation.remote && latest.current.mode === 'connect')
      setPanel((latest.current = { ...latest.current, mode: 'show' }));
    offered.current = invitation.remote;
  }, [invitation.remote]);
  useInput((input, pressed) => {
    for (const key of keysOf(input, pressed)) {
      const { panel: next, command } = react(latest.current, key, show.getState(), detours);
      if (JSON.stringify(next) !== JSON.stringify(latest.current)) setPanel(next);
      latest.current = next;
      if (command) show.send(command);
    }
  });

  const { width, height } = size;
  if (panel.mode === 'connect')
    return (
      <Box {...size} flexDirection="column" overflow="hidden">
        <Header state={state} width={width} />
        <Suspense>
          <ConnectPane
            invitation={invitation}
            notice={state.notice?.text}
            size={{ width, height: height - 3 }}
          />
        </Suspense>
        <KeyBar mode={panel.mode} state={state} />
      </Box>
    );
  const alerts = alertsOf(state, width - 1).slice(0, Math.max(1, Math.floor(height / 3)));
  const feedHeight = height < 18 || panel.mode === 'help' ? 0 : Math.floor(height / 5) + 1;
  const middle = { width, height: height - FIXED_LINES - feedHeight - alerts.length };
  const panes = {
    show: <ScriptPanes state={state} panel={panel} size={middle} />,
    help: <HelpPane size={middle} />,
    picker: <Picker panel={panel} choices={choicesOf(panel, state, detours)} size={middle} />,
  };
  return (
    <Box {...size} flexDirection="column" overflow="hidden">
      <Header state={state} width={width} />
      {middle.height >= SMALLEST_PANE &&
        panes[panel.mode === 'show' || panel.mode === 'help' ? panel.mode : 'picker']}
      <NowAndNext state={state} />
      {alerts.map(({ text, colour }, index) => (
        <Text key={index} color={colour} wrap="truncate">{` ${text}`}</Text>
      ))}
      {feedHeight > 0 && <VerdictFeed state={state} size={{ width, height: feedHeight }} />}
      <Spacer />
      <KeyBar mode={panel.mode} state={state} />
    </Box>
  );
}
