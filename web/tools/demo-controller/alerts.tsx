import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { ShowView } from '../../../src/core/control';
import type { ShowCommand } from '../../../src/core/show';
import { sendCommand, useControl } from '../../kit/shows/control';
import { TAP } from './parts';

const TONES = {
  info: 'border-line',
  warning: 'border-caution',
  danger: 'border-danger',
};
const LOST = {
  late: 'Another controller had just done that, so your press was not counted twice.',
  unanswered: 'Your last press may not have arrived. Check the screen before you press again.',
};

type Choices = Record<string, ShowCommand>;
const REPLIES: Choices = {
  'It went through': { type: 'reply', reply: 'went-through' },
  'It was blocked': { type: 'reply', reply: 'blocked' },
  Skip: { type: 'skip' },
};
const REMEDIES: Choices = { Retry: { type: 'retry' }, Skip: { type: 'skip' } };

function Alert({
  tone,
  text,
  choices = {},
  children,
}: {
  tone: keyof typeof TONES;
  text: string;
  choices?: Choices;
  children?: ReactNode;
}): ReactNode {
  return (
    <div
      role={tone === 'info' ? 'status' : 'alert'}
      className={clsx(
        'flex flex-wrap items-center gap-2 rounded-xl border border-s-4 bg-card px-3 py-2',
        TONES[tone],
      )}
    >
      <p className="min-w-0 flex-[99_1_16rem] wrap-anywhere">{text}</p>
      {Object.entries(choices).map(([label, command]) => (
        <button
          key={label}
          type="button"
          className={`${TAP} grow bg-well px-3!`}
          onClick={() => sendCommand(command)}
        >
          {label}
        </button>
      ))}
      {children}
    </div>
  );
}

export function Alerts({
  view: { questions, failure, notice, stages },
}: {
  view: ShowView;
}): ReactNode {
  const { status, lost } = useControl();
  if (status === 'connecting')
    return <Alert tone="warning" text="The connection to the show was lost. Reconnecting…" />;
  const needsStage = questions.some(({ link }) => link);
  return (
    <>
      {questions.map(({ stage, text, link, takesReply }) =>
        link?.startsWith(`${location.origin}/#`) ? (
          <Alert key={stage} tone="warning" text="The show has no tab to play in.">
            <a href={link} target="_blank" rel="noopener" className={`${TAP} grow bg-well`}>
              Open the stage
            </a>
          </Alert>
        ) : (
          <Alert
            key={stage}
            tone="warning"
            text={stages.length > 1 ? `In the ${stage} browser: ${text}` : text}
            choices={takesReply ? REPLIES : {}}
          />
        ),
      )}
      {failure && <Alert tone="danger" text={failure} choices={REMEDIES} />}
      {notice && !needsStage && <Alert tone={notice.tone} text={notice.text} />}
      {lost && <Alert tone="info" text={LOST[lost]} />}
    </>
  );
}
