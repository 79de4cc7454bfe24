import { resetDemoState } from '../../services/demo-state';
import { cliCaller } from '../caller';
import type { GlobalFlags, ReportFlags } from '../flags';
import { report } from '../output';

export async function reset(flags: GlobalFlags & ReportFlags): Promise<void> {
  await resetDemoState(cliCaller(flags));
  report(
    flags,
    { ok: true },
    'The demo data is back to new: now in open tabs, and in other browsers on their next visit. Settings are untouched.',
  );
}
