import { KINDS, VALUE_KINDS, type TestValues } from '../../core/test-values';
import { readTestValues, requireCsvSize } from '../../formats/test-values';
import { setTestValues } from '../../services/test-values';
import { cliCaller, type AdminFlags } from '../caller';
import { readInput } from '../input';
import { report, table } from '../output';

function show(flags: AdminFlags, values: TestValues): void {
  const rows = KINDS.flatMap((kind) =>
    (values[kind] ?? []).map((value) => [VALUE_KINDS[kind].title, value]),
  );
  report(
    flags,
    { values },
    rows.length > 0 ? table(rows) : 'The apps show their own made-up values.',
  );
}

export async function list(flags: AdminFlags): Promise<void> {
  show(flags, (await cliCaller(flags).store.read()).testValues);
}

export async function importFrom(file: string, flags: AdminFlags): Promise<void> {
  show(
    flags,
    await setTestValues(cliCaller(flags), readTestValues(file, readInput(file, requireCsvSize))),
  );
}

export async function clear(flags: AdminFlags): Promise<void> {
  show(flags, await setTestValues(cliCaller(flags), {}));
}
