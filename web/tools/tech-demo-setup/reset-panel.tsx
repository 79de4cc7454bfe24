import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useChanger } from '../../kit/server-data';
import { useIsAdmin } from '../../kit/state/session';
import { writeStored } from '../../kit/state/storage';
import { replaceVisitor } from '../../kit/state/visitor';
import { ConfirmButton } from '../../kit/views/confirm';
import { Panel } from '../../kit/views/record';

const RECENT_KEY = 'recent_demos';

function resetOwn(): void {
  replaceVisitor();
  // The dashboard follows its list of recent demos by this event, which only other tabs would get.
  writeStored('demo', RECENT_KEY, undefined);
  window.dispatchEvent(new StorageEvent('storage', { key: RECENT_KEY }));
  toast.success('Your demo state is back to new.');
}

export function ResetPanel(): ReactNode {
  const isAdmin = useIsAdmin();
  const { press } = useChanger();
  return (
    <Panel title="Start from new">
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-2">
        <p>
          <b className="font-medium">This browser.</b>{' '}
          <span className="text-soft">Edits in the apps, the simulator and recent demos.</span>
        </p>
        <ConfirmButton verb="Reset" what="your demo state" onConfirm={resetOwn}>
          Your edits in the apps are dropped. Your sign-in, favourites and theme stay.
        </ConfirmButton>
        <p>
          <b className="font-medium">Everyone.</b>{' '}
          <span className="text-soft">
            {isAdmin
              ? 'The same, for every visitor.'
              : 'Sign in as an admin, or run "demoportal reset".'}
          </span>
        </p>
        {isAdmin && (
          <ConfirmButton
            verb="Reset"
            what="everyone's demo state"
            onConfirm={() =>
              press('/admin/reset', { method: 'POST' }, "Everyone's demo state is back to new.")
            }
          >
            Every open page drops its edits now, even in the middle of a demo.
          </ConfirmButton>
        )}
      </div>
    </Panel>
  );
}
