import { flushSync } from 'react-dom';
import type { LeakOrder, RecordState } from '../../src/core/leak';
import {
  askPassword,
  markName,
  reference,
  revealed,
  useOnScreen,
} from '../kit/sensitive/leak-state';
import { sendChecks } from './labs/run-reports';

/** The sensitive record on screen. With an order, it is first marked for that leak. */
export function readRecord(order: LeakOrder | null): RecordState {
  const { file } = useOnScreen.getState();
  if (!file)
    throw new Error(
      `${location.pathname} has no sensitive record on show. Click the tab or row that has one, or open a page such as /demo/healthcare/chart-review.`,
    );
  if (order) {
    flushSync(() => {
      reference.set(order.marker);
      askPassword.set(order.askPassword);
      markName.set(Boolean(order.markName));
      if (order.askPassword) revealed.set(false);
      useOnScreen.setState({ copied: false, exported: false });
    });
    void sendChecks(order.run, order.checks);
  }
  const { copied, exported } = useOnScreen.getState();
  return { ...file(reference.get()), revealed: revealed.get(), copied, exported };
}
