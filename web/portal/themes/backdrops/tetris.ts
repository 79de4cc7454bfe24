import { noise, repeat, type Painter } from '../painter';

const CELL = 28;

/** Clusters of squares, falling a row at a time. */
export const paint: Painter = ({ pen, width, height, time }) => {
  const rows = Math.ceil(height / CELL) + 6;
  repeat(Math.ceil(width / (CELL * 2)), (cluster) => {
    const fallen = Math.floor(time * (1 + noise(cluster) * 2) + noise(cluster, 1) * rows);
    const seed = cluster + 97 * Math.floor(fallen / rows);
    let [column, row] = [cluster * 2, (fallen % rows) - 5];
    pen.fillStyle = `oklch(0.68 0.18 ${noise(seed, 2) * 360})`;
    repeat(3 + Math.floor(noise(seed, 3) * 3), (square) => {
      pen.fillRect(column * CELL, row * CELL, CELL - 3, CELL - 3);
      if (noise(seed, 4 + square) > 0.5) column += 1;
      else row += 1;
    });
  });
};
