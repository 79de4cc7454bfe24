import { element } from '../../kit/page';
import { LIMIT_MS, LONGEST, type Point } from './measure';

const plot = element('#plot', SVGGElement);
let last = { x: '0%', y: '100%' };

function draw(parent: Element, name: string, attributes: Record<string, string>): Element {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, value);
  return parent.appendChild(shape);
}

// Places are percentages, so that the chart fills any width without stretching its text.
const across = (length: number): string => `${(100 * length) / LONGEST}%`;

export function drawAxes(): void {
  const axes = element('#axes', SVGGElement);
  for (const share of [0, 0.5, 1]) {
    const y = `${100 * (1 - share)}%`;
    draw(axes, 'line', { x1: '0', x2: '100%', y1: y, y2: y, class: share === 1 ? 'limit' : '' });
    draw(axes, 'text', { x: '-6', y, dy: '4', 'text-anchor': 'end' }).textContent =
      `${LIMIT_MS * share} ms`;
  }
  for (let length = 0; length <= LONGEST; length += 8)
    draw(axes, 'text', {
      x: across(length),
      y: '100%',
      dy: '16',
      'text-anchor': 'middle',
    }).textContent = String(length);
}

export function clearPlot(): void {
  plot.replaceChildren();
  last = { x: '0%', y: '100%' };
}

/** A match that was stopped has no time, and is drawn at the limit. */
export function addPoint({ length, ms }: Point): void {
  const [x, y] = [across(length), `${100 * (1 - Math.min(1, ms / LIMIT_MS))}%`];
  draw(plot, 'line', { x1: last.x, y1: last.y, x2: x, y2: y });
  draw(plot, 'circle', {
    cx: x,
    cy: y,
    r: ms === Infinity ? '5' : '2.5',
    class: ms === Infinity ? 'stopped' : '',
  });
  last = { x, y };
}
