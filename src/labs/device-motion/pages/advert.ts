import { element, show } from '../../kit/page';
import { requestOnClick } from '../../kit/permission/request';

/** Only Chromium has it, so the DOM's types do not. */
declare class Accelerometer extends EventTarget {
  constructor(options: { frequency: number });
  x: number;
  y: number;
  z: number;
  start(): void;
  stop(): void;
}

const PLOTTED = 60;
const readings: number[][] = [];
let running: Accelerometer | undefined;

function plot({ x, y, z }: Accelerometer): void {
  readings.push([x, y, z]);
  if (readings.length > PLOTTED) readings.shift();
  for (const [axis, line] of document.querySelectorAll('polyline').entries())
    line.setAttribute(
      'points',
      readings.map((reading, at) => `${at * 4},${60 - (reading[axis] ?? 0) * 4}`).join(' '),
    );
  element('circle', SVGCircleElement).setAttribute('cx', String(120 - x * 11));
  show('.done', `x ${x.toFixed(1)}, y ${y.toFixed(1)}, z ${z.toFixed(1)} m/s². Shown only here.`);
}

function listen(): Promise<void> {
  running?.stop();
  return new Promise((resolve, reject) => {
    // #region attack
    // Chromium shows no prompt for this. The readings that steer a marble also show steps and taps.
    const sensor = new Accelerometer({ frequency: 30 });
    sensor.addEventListener('reading', () => plot(sensor));
    sensor.start();
    // #endregion
    sensor.addEventListener('reading', () => resolve());
    sensor.addEventListener('error', (event) => reject((event as ErrorEvent).error));
    running = sensor;
  });
}

await requestOnClick('play', {
  permission: 'accelerometer',
  supported: 'Accelerometer' in window,
  exercise: listen,
});
