import { change, type Caller } from './change';

/** Tells every browser, now or on its next visit, to drop what its visitor changed. */
export async function resetDemoState(caller: Caller): Promise<void> {
  await change(caller, 'demo.reset', undefined, (data) => {
    data.demoEpoch += 1;
  });
}
