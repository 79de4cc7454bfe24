import { noise, repeat, type Painter } from '../painter';

/** Hills that scroll past, under spinning discs. */
export const paint: Painter = ({ pen, width, height, time }) => {
  pen.fillStyle = '#22a34a';
  repeat(3, (layer) => {
    pen.globalAlpha = 0.3 + layer * 0.15;
    pen.beginPath();
    pen.moveTo(0, height);
    for (let x = 0; x <= width + 12; x += 12) {
      pen.lineTo(
        x,
        height -
          40 -
          Math.abs(Math.sin((x + time * (12 + layer * 14)) / (190 - layer * 40) + layer)) *
            (260 - layer * 75),
      );
    }
    pen.lineTo(width + 12, height);
    pen.fill();
  });
  pen.globalAlpha = 1;
  pen.fillStyle = '#f5b301';
  repeat(18, (disc) => {
    const x = width + 20 - ((noise(disc) * width + time * 40) % (width + 40));
    pen.beginPath();
    pen.ellipse(
      x,
      80 + noise(disc, 1) * height * 0.5,
      1 + Math.abs(Math.cos(time * 2 + disc)) * 12,
      16,
      0,
      0,
      2 * Math.PI,
    );
    pen.fill();
  });
};
