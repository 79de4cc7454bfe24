import {
  AudioLines,
  ClipboardCheck,
  Mic,
  MicOff,
  Pause,
  Phone,
  PhoneForwarded,
  PhoneIncoming,
  PhoneOff,
} from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { slot } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { Brand } from '../../../kit/views/brand';
import { Choice } from '../../../kit/views/list-tools';
import { Avatar } from '../../../kit/views/record';
import { minutes } from '../data/calls';
import { customers } from '../data/customers';
import {
  answer,
  changeCall,
  hangUp,
  useCall,
  useMe,
  useRinging,
  type LiveCall,
} from '../data/phone';
import type { Caller } from '../data/queue';
import { ME, STATUSES, agents, type AgentState } from '../data/team';
import { TransferSheet, WrapUpSheet } from './call-sheets';
import { customerPath } from './paths';

const sheet = slot<'' | 'transfer' | 'wrap-up'>('view', 'callCenter.sheet', '');

function Timer({ call: { startedAt, endedAt } }: { call: LiveCall }): ReactNode {
  const [time, setTime] = useState(Date.now);
  useEffect(() => {
    if (endedAt) return undefined;
    const ticking = setInterval(() => setTime(Date.now()), 500);
    return () => clearInterval(ticking);
  }, [endedAt]);
  return minutes(Math.floor(((endedAt ?? time) - startedAt) / 1000));
}

function Party({ caller, state }: { caller: Omit<Caller, 'id'>; state: string }): ReactNode {
  const customer = customers.find(caller.customerId);
  return (
    <div className="min-w-0 leading-tight">
      <Link
        to={customerPath(caller.customerId)}
        className="block truncate text-sm font-bold hover:underline"
      >
        {customer?.name}
      </Link>
      <p role="status" className="truncate text-xs text-soft">
        {state} · {caller.queue} · {customer?.phone}
      </p>
    </div>
  );
}

function stateOf({ endedAt, held, muted }: LiveCall): string {
  if (endedAt) return 'Call ended';
  return held ? 'On hold' : muted ? 'Muted' : 'Connected';
}

function Controls({ call, ringing }: { call?: LiveCall; ringing?: Caller }): ReactNode {
  const navigate = useNavigate();
  const isIdle = !call || call.endedAt !== undefined;
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <Button
        disabled={isIdle}
        aria-pressed={call?.muted ?? false}
        onClick={() => changeCall({ muted: !call?.muted })}
      >
        {call?.muted ? <MicOff /> : <Mic />} Mute
      </Button>
      <Button
        disabled={isIdle}
        aria-pressed={call?.held ?? false}
        onClick={() => changeCall({ held: !call?.held })}
      >
        <Pause /> Hold
      </Button>
      <Button disabled={isIdle} onClick={() => sheet.set('transfer')}>
        <PhoneForwarded /> Transfer
      </Button>
      {ringing && (
        <Button
          className="answer w-28"
          onClick={() => {
            answer(ringing);
            void navigate(customerPath(ringing.customerId));
          }}
        >
          <Phone /> Answer
        </Button>
      )}
      {!isIdle && (
        <Button
          className="hang-up w-28"
          onClick={() => {
            hangUp();
            sheet.set('wrap-up');
          }}
        >
          <PhoneOff /> End call
        </Button>
      )}
      {call && isIdle && (
        <Button tone="primary" className="w-28" onClick={() => sheet.set('wrap-up')}>
          <ClipboardCheck /> Wrap up
        </Button>
      )}
    </div>
  );
}

export function Softphone(): ReactNode {
  const [call, ringing, { state }, open] = [useCall(), useRinging(), useMe(), sheet.use()];
  const caller = call ?? ringing;
  return (
    <>
      <header className="softphone night z-10 flex flex-wrap items-center gap-x-4 gap-y-2 border-b px-4 py-2 xl:sticky xl:top-0 print:hidden">
        <div className="flex min-w-0 items-center gap-2.5 xl:w-68">
          <AudioLines className="size-6 shrink-0 text-accent" />
          <span className="text-base font-extrabold tracking-tight">Ringwell</span>
          <Brand fallback="Harborlight Cloud" className="border-s ps-2.5 text-soft" />
        </div>
        <div className="flex h-11 min-w-0 flex-1 basis-64 items-center gap-3 rounded-full bg-card px-4">
          {ringing ? (
            <PhoneIncoming className="size-5 shrink-0 animate-pulse text-safe" />
          ) : (
            <Phone className="size-5 shrink-0 text-soft" />
          )}
          {caller ? (
            <Party caller={caller} state={call ? stateOf(call) : 'Incoming call'} />
          ) : (
            <p className="truncate text-soft">
              {state === 'Available' ? 'Ready. Nobody is waiting.' : 'Go Available to take calls.'}
            </p>
          )}
          <span
            role="timer"
            aria-label="Call time"
            className="ms-auto text-xl font-semibold tabular-nums"
          >
            {call ? <Timer key={call.startedAt} call={call} /> : minutes(0)}
          </span>
        </div>
        <Controls call={call} ringing={ringing} />
        <div data-state={state} className="flex items-center gap-2">
          <span className="size-2.5 rounded-full bg-(--state)" />
          <Choice<AgentState>
            label="My status"
            value={agents.find(ME.id)?.state ?? state}
            options={STATUSES.map((status) => [status, call ? `Next: ${status}` : status])}
            onChange={(next) => agents.update(ME.id, { state: next })}
          />
          <Avatar name={ME.name} />
        </div>
      </header>
      {call && open === 'transfer' && !call.endedAt && (
        <TransferSheet onClose={() => sheet.set('')} onDone={() => sheet.set('wrap-up')} />
      )}
      {call?.endedAt !== undefined && open === 'wrap-up' && (
        <WrapUpSheet call={call} onClose={() => sheet.set('')} />
      )}
    </>
  );
}
