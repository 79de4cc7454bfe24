import { count, printable } from '../core/text';
import type { ShowRecord } from '../core/record';

export function summarise({ title, steps, verdicts }: ShowRecord): string {
  const others = ['failed', 'skipped'].flatMap((wanted) => {
    const amount = steps.filter(({ status }) => status === wanted).length;
    return amount > 0 ? [`${amount} ${wanted}`] : [];
  });
  const passed = `${count(steps.filter(({ status }) => status === 'passed').length, 'step')} passed`;
  return `${printable(title)}: ${[passed, ...others].join(', ')}; ${count(verdicts.length, 'verdict')}.`;
}
