import { noise, repeat, type Painter } from '../painter';

/** A skyline at night, under searchlights. */
export const paint: Painter = ({ pen, width, height, time }) => {
  pen.globalAlpha = 0.3;
  repeat(3, (beam) => {
    const [x, lean] = [width * (0.15 + beam * 0.35), Math.sin(time * 0.35 + beam * 2) * 420];
    pen.fill(new Path2D(`M${x} ${height} L${x + lean - 70} 0 h140 Z`));
  });
  repeat(Math.ceil(width / 92), (tower) => {
    const [x, floors] = [tower * 92, 6 + Math.floor(noise(tower) * 18)];
    pen.globalAlpha = 0.8;
    pen.strokeRect(x, height - floors * 22 - 10, 80, floors * 22 + 20);
    repeat(floors * 4, (pane) => {
      pen.globalAlpha =
        noise(tower * 100 + pane, Math.floor(time / 6 + noise(pane, tower))) > 0.6 ? 1 : 0.15;
      pen.fillRect(x + 9 + (pane % 4) * 17, height - 22 * Math.floor(pane / 4) - 20, 11, 12);
    });
  });
};
