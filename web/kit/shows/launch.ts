import type { ShowOrder, ShowSource, StartedShow } from '../../../src/core/control';
import type { StageRole } from '../../../src/core/stage';
import { callApi } from '../api';
import { useBrandKey } from '../state/company';
import { kept } from '../state/kept';
import { heldSecret, takeControl } from './control';

/** What this browser's owner says that it is. */
export const browserRole = kept<StageRole>('localStorage', 'demoportal_role', (stored) =>
  stored === 'plain' ? stored : 'protected',
);

/**
 * Starts a show in guided mode, in place of any that this tab started before, and takes control of
 * it. Call it from a click, so that the browser lets it open the stage's tab. If it does not, the
 * show's view has a question with the link.
 */
export async function launchShow(source: ShowSource, from = 0): Promise<void> {
  const body: ShowOrder = {
    ...source,
    as: browserRole.get(),
    from,
    brandKey: useBrandKey.getState().key || undefined,
    replaces: heldSecret(),
  };
  const { secret, stage } = await callApi<StartedShow>('/shows', { body, timeoutMs: 20_000 });
  takeControl(secret);
  // Without an opener it has a process of its own, and none of this tab's secrets.
  if (stage) window.open(stage, '_blank', 'noopener');
}
