import { circle, noise, repeat, type Painter } from '../painter';

/** A chart of orbits over a field of stars. */
export const paint: Painter = ({ pen, width, height, time }) => {
  const [x, y] = [width * 0.86, height * 0.2];
  circle(pen, x, y, 34, 'fill');
  repeat(11, (orbit) => {
    const radius = 80 + orbit ** 1.5 * 42;
    const angle = 2 + noise(orbit) * 1.5 + (time * 22) / radius;
    pen.setLineDash(orbit % 2 === 0 ? [] : [3, 10]);
    circle(pen, x, y, radius, 'stroke');
    circle(
      pen,
      x + Math.cos(angle) * radius,
      y + Math.sin(angle) * radius,
      6 + noise(orbit, 1) * 9,
      'fill',
    );
  });
  repeat(120, (star) =>
    circle(
      pen,
      noise(star, 2) * width,
      noise(star, 3) * height,
      1.4 + Math.sin(time + star),
      'fill',
    ),
  );
};
