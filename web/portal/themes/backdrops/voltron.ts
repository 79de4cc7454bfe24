import { repeat, type Painter } from '../painter';

const COLOURS = ['#ef4444', '#22c55e', '#3b82f6', '#eab308', '#71717a'];

/** Five arcs that drift apart, and lock together again. */
export const paint: Painter = ({ pen, width, height, time }) => {
  const apart = Math.max(0, Math.sin(time * 0.5)) * 110;
  const share = (2 * Math.PI) / COLOURS.length;
  pen.lineWidth = 22;
  repeat(4, (ring) => {
    for (const [part, colour] of COLOURS.entries()) {
      const angle = part * share + time * 0.08 * (ring % 2 === 0 ? 1 : -1);
      pen.strokeStyle = colour;
      pen.beginPath();
      pen.arc(
        width / 2 + Math.cos(angle) * apart,
        height / 2 + Math.sin(angle) * apart,
        190 + ring * 170,
        angle - share * 0.48,
        angle + share * 0.48,
      );
      pen.stroke();
    }
  });
};
