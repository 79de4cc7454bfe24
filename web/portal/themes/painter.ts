export interface Frame {
  pen: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** In seconds. A frame depends on nothing else, so any one of them can stand still. */
  time: number;
}

/** Draws one frame of an abstract backdrop, in the theme's accent colour unless it picks others. */
export type Painter = (frame: Frame) => void;

/** A fixed number from 0 to 1 for each pair of whole numbers. */
export function noise(index: number, salt = 0): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43_758.5;
  return wave - Math.floor(wave);
}

export function repeat(times: number, draw: (index: number) => void): void {
  for (let index = 0; index < times; index += 1) draw(index);
}

export function line(pen: Frame['pen'], ...points: [x: number, y: number][]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

export function circle(
  pen: Frame['pen'],
  x: number,
  y: number,
  radius: number,
  how: 'fill' | 'stroke',
): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen[how]();
}
