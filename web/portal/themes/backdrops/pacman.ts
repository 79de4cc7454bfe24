import { circle, line, noise, repeat, type Painter } from '../painter';

const CELL = 64;

/** A maze, and rows of dots that a pulse wipes away. */
export const paint: Painter = ({ pen, width, height, time }) => {
  const columns = Math.ceil(width / CELL);
  pen.strokeStyle = '#4f6bff';
  repeat(Math.ceil(height / CELL), (row) =>
    repeat(columns, (column) => {
      const [x, y] = [column * CELL, row * CELL];
      if (noise(column, row) > 0.45) line(pen, [x, y], [x + CELL, y]);
      if (noise(row, column + 50) > 0.8) line(pen, [x, y], [x, y + CELL]);
      const behind = (time * 2 + noise(row) * columns - column + columns) % columns;
      circle(
        pen,
        x + CELL / 2,
        y + CELL / 2,
        behind < 1 ? 14 * (1 - behind) : Math.min(4, behind / 3),
        'fill',
      );
    }),
  );
};
