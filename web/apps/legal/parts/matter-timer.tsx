import { Play, Square } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { day } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { ME } from '../data/firm';
import { SEEDED_MATTERS, matterName, useScope } from '../data/matters';
import { TASKS, recordTime, timer, wallRefusal } from '../data/time';

const HOUR_MS = 3_600_000;

function Elapsed({ since }: { since: number }): ReactNode {
  const [latest, setLatest] = useState(() => Date.now());
  useEffect(() => {
    const ticking = setInterval(() => setLatest(Date.now()), 1000);
    return () => clearInterval(ticking);
  }, []);
  const seconds = Math.max(0, Math.floor((latest - since) / 1000));
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

export function MatterTimer(): ReactNode {
  const { started, matterId } = timer.use();
  const inView = useScope()?.id ?? nth(SEEDED_MATTERS, 0).id;

  function start(): void {
    const refusal = wallRefusal(ME, inView);
    if (refusal) toast.error(refusal);
    else timer.set({ started: Date.now(), matterId: inView });
  }
  function stop(): void {
    const refusal = recordTime({
      matterId,
      person: ME,
      date: day(),
      hours: (Date.now() - started) / HOUR_MS,
      task: nth(TASKS, 1),
      narrative: 'Review file and analyze next steps.',
    });
    if (refusal) return void toast.error(refusal);
    timer.set({ started: 0, matterId: '' });
    toast.success(`Time recorded on ${matterName({ matterId })}.`);
  }

  return (
    <div className="flex h-8 items-center gap-3 border border-white/30 pe-3">
      <button
        type="button"
        aria-label={started ? 'Stop timer' : 'Start timer'}
        className="grid h-full w-9 place-items-center bg-[#dcbc7a] text-[#341015] outline-white! *:size-3.5 *:fill-current"
        onClick={started ? stop : start}
      >
        {started ? <Square /> : <Play />}
      </button>
      <span role="timer" className="serif text-lg tabular-nums">
        {started ? <Elapsed since={started} /> : '00:00:00'}
      </span>
      <span className="text-xs">{started ? matterId : inView}</span>
    </div>
  );
}
