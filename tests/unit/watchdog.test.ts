import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Watchdog } from '../../src/stage/watchdog';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A browser that answers the methods that pass the test, and has just been asked for a click. */
function watching(answers) {
  const line = {
    send: ({ id, method }) => answers(method) && setTimeout(() => line.onmessage({ id }), 5),
  };
  const cutOff = vi.fn();
  const watchdog = Object.assign(new Watchdog(line, cutOff), { patience: 8 });
  const click = () => watchdog.line.send({ id: 1, method: 'Input.dispatchMouseEvent' });
  click();
  return { line, cutOff, click };
}

test('a browser is cut off once, eight seconds after the first call that it left unanswered', () => {
  const { cutOff, click } = watching(() => false);
  vi.advanceTimersByTime(7999);
  click();
  expect(cutOff).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(cutOff).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(60_000);
  expect(cutOff).toHaveBeenCalledOnce();
});

test('a browser in which only a page hangs is kept', () => {
  const { cutOff } = watching((method) => method === 'Browser.getVersion');
  vi.advanceTimersByTime(60_000);
  expect(cutOff).not.toHaveBeenCalled();
});

test('a browser that has ended is not killed, since its process id may be in new use', () => {
  const { line, cutOff, click } = watching(() => false);
  line.onclose();
  click();
  vi.advanceTimersByTime(60_000);
  expect(cutOff).not.toHaveBeenCalled();
});
