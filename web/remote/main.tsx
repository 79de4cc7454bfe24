// The Demo Controller with no portal around it, as `present --remote` serves it to a phone.
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { resumeControl, useControl, type Control } from '../kit/shows/control';
import { ShowConsole } from '../tools/demo-controller/show-console';
import './styles.css';

const SCAN = 'Press c in the console, and scan the code that it shows.';
const WITHOUT_A_SHOW: Record<Control['status'], string> = {
  none: `This remote is not paired. ${SCAN}`,
  refused: `This remote's pairing is no longer good. ${SCAN}`,
  connecting: 'Connecting to the show…',
  live: '',
  over: 'The show has ended.',
};

function Remote(): ReactNode {
  const { status, view } = useControl();
  const showing = view && status !== 'over';
  return (
    <>
      <h1 className={showing ? 'sr-only' : 'mt-[30vh] text-center text-2xl font-semibold'}>
        Demo Controller
      </h1>
      {showing ? (
        <ShowConsole view={view} />
      ) : (
        <p role="status" className="mt-2 text-center text-soft">
          {WITHOUT_A_SHOW[status]}
        </p>
      )}
    </>
  );
}

document.documentElement.classList.toggle(
  'dark',
  matchMedia('(prefers-color-scheme: dark)').matches,
);
resumeControl();
createRoot(document.getElementById('root') ?? document.body).render(<Remote />);
