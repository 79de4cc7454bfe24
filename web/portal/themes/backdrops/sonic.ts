import { circle, line, noise, repeat, type Painter } from '../painter';

/** Speed lines, and a wave of rings. */
export const paint: Painter = ({ pen, width, height, time }) => {
  repeat(46, (streak) => {
    const x =
      width - ((noise(streak) * width * 2 + time * (260 + noise(streak, 1) * 300)) % (width + 300));
    const y = noise(streak, 2) * height;
    line(pen, [x, y], [x + 90 + noise(streak, 3) * 200, y]);
  });
  pen.strokeStyle = '#f5b301';
  pen.lineWidth = 5;
  repeat(Math.ceil(width / 70) + 1, (ring) => {
    const x = ring * 70 - ((time * 80) % 70);
    for (const level of [0.18, 0.8])
      circle(pen, x, height * level + Math.sin((x + time * 80) / 150) * 55, 15, 'stroke');
  });
};
