import { bisectLeft } from 'd3-array';
import { LONG_TASK, type Trace } from '../../../src/formats/trace/read';
import type { Matches } from '../../../src/formats/trace/search';
import { visitRow } from '../../../src/formats/trace/slices';
import { hashOf } from '../../kit/data/seeded';
import { ROW, bandsBetween, rowAt, slicesOfRow, topOfRow, type Band } from './layout';
import type { Span } from './span';

// All of these suit a light page and a dark one.
const COLOURS = [
  '#8fbcf0',
  '#f0c674',
  '#9bd3a0',
  '#c5a8ee',
  '#f2ab86',
  '#7fd0cf',
  '#e9a6cd',
  '#c3d183',
  '#a9b2f2',
  '#d9bd9c',
];
const [INK, FADED, FADED_INK, LONG] = ['#16171d', '#8b90a033', '#858a99', '#e0323c'];
/** In pixels. Narrower slices are drawn together. */
const GRAIN = 2;
const NARROWEST_LABEL = 28;

export const colourOf = (name: string): string => COLOURS[hashOf(name) % COLOURS.length] ?? FADED;

export interface Scene {
  trace: Trace;
  bands: Band[];
  span: Span;
  matches?: Matches;
  /** By name, filled in as names come into view. */
  colours: string[];
  top: number;
  width: number;
  height: number;
}

function paintRow(
  context: CanvasRenderingContext2D,
  scene: Scene,
  row: [number, number],
  y: number,
): void {
  const {
    trace: { slices, names },
    span,
    matches,
    colours,
    width,
  } = scene;
  const scale = width / span.width;
  const xOf = (at = 0): number => Math.max(-1, Math.min(width + 1, (at - span.from) * scale));
  const view = { from: span.from, to: span.from + span.width, grain: GRAIN / scale };
  visitRow(slices, row, view, (first, after) => {
    const left = Math.floor(xOf(slices.start[first]));
    const size = Math.max(1, Math.round(xOf(slices.end[after - 1])) - left);
    const passed = matches?.before[first] ?? 0;
    const faded = matches?.before[after] === passed;
    // A run that holds a match takes the match's colour.
    const shown =
      matches && !faded ? bisectLeft(matches.before, passed + 1, first, after) - 1 : first;
    const name = slices.name[shown] ?? 0;
    context.fillStyle = faded ? FADED : (colours[name] ??= colourOf(names[name] ?? ''));
    context.fillRect(left, y, size > 4 ? size - 1 : size, ROW - 1);
    if (
      slices.long[first] ||
      (view.grain >= LONG_TASK && slices.long.subarray(first, after).includes(1))
    ) {
      context.fillStyle = LONG;
      context.fillRect(left, y, size > 4 ? size - 1 : size, 3);
    }
    if (size < NARROWEST_LABEL) return;
    const [text, room] = [names[name] ?? '', size - 9];
    const fits = Math.floor((text.length * room) / context.measureText(text).width);
    context.fillStyle = faded ? FADED_INK : INK;
    context.fillText(
      fits >= text.length ? text : `${text.slice(0, Math.max(1, fits - 2))}…`,
      left + 4,
      y + 13,
      room,
    );
  });
}

export function paint(canvas: HTMLCanvasElement, scene: Scene): void {
  const { bands, top, width, height } = scene;
  const context = canvas.getContext('2d');
  if (!context) return;
  const [across, down] = [
    Math.round(width * devicePixelRatio),
    Math.round(height * devicePixelRatio),
  ];
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  context.resetTransform();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.clearRect(0, 0, width, height);
  context.font = '11px "Inter Variable", system-ui, sans-serif';
  for (const band of bandsBetween(bands, top, top + height)) {
    const last = Math.min(band.rows - 1, rowAt(band, top + height));
    for (let row = Math.max(0, rowAt(band, top)); row <= last; row += 1)
      paintRow(context, scene, slicesOfRow(band, row), topOfRow(band, row) - top);
  }
}
