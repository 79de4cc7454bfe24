import { useEffect, type ReactNode } from 'react';
import { resumeControl, useControl } from '../../kit/shows/control';
import { AnotherScreen } from './another-screen';
import { ScenarioList } from './scenario-list';
import { ShowConsole } from './show-console';

const WITHOUT_A_SHOW = {
  none: undefined,
  live: undefined,
  connecting: 'Connecting to the show…',
  over: 'The show has ended.',
  refused: 'That link is for a show that has ended, or it is mistyped.',
};

export default function DemoController(): ReactNode {
  const { status, view } = useControl();
  useEffect(() => {
    resumeControl();
    window.addEventListener('hashchange', resumeControl);
    return () => window.removeEventListener('hashchange', resumeControl);
  }, []);
  if (view && status !== 'over') return <ShowConsole view={view} more={<AnotherScreen />} />;
  const news = WITHOUT_A_SHOW[status];
  return (
    <>
      {news && (
        <p role="status" className="rounded-xl border bg-card px-4 py-3 font-medium">
          {news}
        </p>
      )}
      <ScenarioList />
    </>
  );
}
