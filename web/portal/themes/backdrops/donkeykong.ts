import { circle, line, repeat, type Painter } from '../painter';

/** Wheels rolling down sloping trusses. */
export const paint: Painter = ({ pen, width, height, time }) => {
  repeat(Math.ceil(height / 170), (row) => {
    const way = row % 2 === 0 ? 1 : -1;
    const top = (x: number): number => 150 + row * 170 + way * (x - width / 2) * 0.04;
    for (const depth of [0, 18]) line(pen, [0, top(0) + depth], [width, top(width) + depth]);
    line(
      pen,
      ...Array.from({ length: Math.ceil(width / 22) + 1 }, (_, index): [number, number] => [
        index * 22,
        top(index * 22) + (index % 2) * 18,
      ]),
    );
    repeat(3, (wheel) => {
      const travelled = (time * 70 + (wheel * width) / 3 + row * 140) % (width + 60);
      const x = way > 0 ? travelled - 30 : width + 30 - travelled;
      const [y, spin] = [top(x) - 17, (way * travelled) / 16];
      circle(pen, x, y, 16, 'stroke');
      circle(pen, x + Math.cos(spin) * 9, y + Math.sin(spin) * 9, 3, 'fill');
    });
  });
};
