import { line, noise, repeat, type Painter } from '../painter';

/** Stars drawn out into streaks. */
export const paint: Painter = ({ pen, width, height, time }) => {
  const reach = Math.hypot(width, height) / 2;
  repeat(220, (star) => {
    const [angle, progress] = [noise(star) * 2 * Math.PI, (noise(star, 1) + time * 0.09) % 1];
    const at = (share: number): [number, number] => [
      width / 2 + Math.cos(angle) * reach * share,
      height / 2 + Math.sin(angle) * reach * share,
    ];
    pen.globalAlpha = progress;
    line(pen, at(progress ** 2), at(progress ** 2 * 1.16));
  });
};
