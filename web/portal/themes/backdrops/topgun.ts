import { line, noise, repeat, type Painter } from '../painter';

/** Vapour trails across a striped setting sun. */
export const paint: Painter = ({ pen, width, height, time }) => {
  pen.fillStyle = '#f97316';
  repeat(14, (band) => {
    const rise = band * 20;
    const half = Math.sqrt(280 ** 2 - rise ** 2);
    pen.fillRect(width * 0.82 - half, height - rise - 20, 2 * half, 6 + band);
  });
  repeat(7, (trail) => {
    const head =
      ((time * (90 + noise(trail) * 90) + noise(trail, 1) * width * 2) % (width + 700)) - 40;
    const at = (x: number): [number, number] => [
      x,
      height * (0.2 + trail * 0.12) - x * 0.1 + Math.sin(x / 240 + trail) * 30,
    ];
    repeat(30, (part) => {
      pen.globalAlpha = 1 - part / 30;
      pen.lineWidth = 2 + part / 5;
      line(pen, at(head - part * 20), at(head - part * 20 - 20));
    });
  });
};
