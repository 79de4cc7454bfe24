import { describeValues, type TestValues } from '../core/test-values';
import { change, type Caller } from './change';

/** They replace any that were there. The audit trail has their counts, and never the values. */
export async function setTestValues(caller: Caller, values: TestValues): Promise<TestValues> {
  const data = await change(
    caller,
    'test-values.set',
    describeValues(values) || 'none',
    (draft) => {
      draft.testValues = values;
    },
  );
  return data.testValues;
}
