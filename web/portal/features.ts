import type { TestValues } from '../../src/core/test-values';
import { useSharedValues } from '../kit/sensitive/own-values';
import { callApi } from '../kit/api';
import './features.css';

/** Without them the made-up values show, which is better than no app. */
const fetchTestValues = (): Promise<void> =>
  callApi<TestValues>('/test-values', { timeoutMs: 2000 }).then(
    (values) => {
      if (JSON.stringify(values) !== JSON.stringify(useSharedValues.getState()))
        useSharedValues.setState(values, true);
    },
    (error: unknown) => console.warn('The test values could not be fetched', error),
  );

let ready: Promise<void> | undefined;

export function readyForApps(): Promise<void> {
  window.addEventListener('settings-updated', refetch);
  return (ready ??= fetchTestValues());
}

function refetch(): void {
  void fetchTestValues();
}
