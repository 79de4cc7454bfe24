import { Play, Save, Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { explain } from '../../../src/core/errors';
import { MOST_ROUNDS, MOST_TRANSFER_BYTES } from '../../../src/core/probes';
import { count } from '../../../src/core/text';
import { size } from '../../../src/core/units';
import { Button } from '../../kit/ui/button';
import { Meter } from '../../kit/ui/meter';
import { Fault } from '../../kit/views/fault';
import { FormButton } from '../../kit/views/form';
import { Choice } from '../../kit/views/list-tools';
import { Comparison } from './comparison';
import { roundsOf, type TestRun } from './metrics';
import { Results } from './results';
import { isSameRun, withNamed } from './run-file';
import { keepRuns, savedRuns } from './saved';
import { SavedList } from './saved-list';
import { useTest } from './use-test';

const ROUNDS = [10, 20, MOST_ROUNDS].map((each) => [String(each), count(each, 'round')] as const);
const SIZES = [100_000, 500_000, MOST_TRANSFER_BYTES].map(
  (each) => [String(each), `${size(each)} each way`] as const,
);

function save(run: TestRun, name: string): string | undefined {
  try {
    keepRuns(withNamed(savedRuns.get(), run, name));
    return undefined;
  } catch (error) {
    return explain(error);
  }
}

export default function DigitalExperience(): ReactNode {
  const [rounds, setRounds] = useState('20');
  const [bytes, setBytes] = useState(String(MOST_TRANSFER_BYTES));
  const { run, goal, fault, start, stop, show } = useTest();
  const saved = savedRuns.use();
  const done = run ? roundsOf(run) : 0;
  const savedAs = run && saved.find((each) => isSameRun(each, run))?.name;
  const summary = run
    ? `${savedAs ?? 'Not saved'}: ${count(done, 'round')} of ${size(run.bytes)} against ${run.server}`
    : `Measures the way from this browser to ${location.host}, and nothing else.`;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Button
          tone="primary"
          className="w-28"
          onClick={() => (goal ? stop() : void start(Number(rounds), Number(bytes)))}
        >
          {goal ? <Square /> : <Play />} {goal ? 'Stop' : 'Start test'}
        </Button>
        <fieldset disabled={goal !== undefined} className="flex gap-2">
          <Choice label="Rounds" value={rounds} options={ROUNDS} onChange={setRounds} />
          <Choice label="Transfer size" value={bytes} options={SIZES} onChange={setBytes} />
        </fieldset>
        <p
          role="status"
          title={run?.browser}
          className="ms-auto wrap-anywhere text-soft tabular-nums"
        >
          {goal ? `${done} of ${count(goal, 'round')}` : summary}
        </p>
        {goal && (
          <div className="w-48">
            <Meter label="Progress" value={done} total={goal} />
          </div>
        )}
        {run && !goal && !savedAs && (
          <FormButton
            label="Save run"
            icon={<Save />}
            title="Save this run"
            fields={[{ name: 'name', label: 'Name' }]}
            initial={{ name: '' }}
            onSubmit={({ name }) => save(run, name)}
          />
        )}
      </div>
      <Fault>{fault}</Fault>
      <Results run={run} rounds={goal ?? done} />
      <SavedList runs={saved} onOpen={goal ? undefined : show} />
      <Comparison runs={saved} />
    </>
  );
}
