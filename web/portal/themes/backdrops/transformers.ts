import { line, noise, repeat, type Painter } from '../painter';

/** Plates that turn, and change their number of sides. */
export const paint: Painter = ({ pen, width, height, time }) => {
  repeat(26, (plate) => {
    const [x, y, radius] = [
      noise(plate) * width,
      noise(plate, 1) * height,
      30 + noise(plate, 2) * 70,
    ];
    const sides = 3 + (Math.floor(time / 4 + noise(plate, 3) * 4) % 4);
    const turn = time * (noise(plate, 4) - 0.5) * 0.6;
    pen.strokeStyle = plate % 3 === 0 ? '#dc2626' : '#3b82f6';
    for (const scale of [1, 0.6]) {
      const corner = (_: unknown, index: number): [number, number] => {
        const angle = turn / scale + (index * 2 * Math.PI) / sides;
        return [x + Math.cos(angle) * radius * scale, y + Math.sin(angle) * radius * scale];
      };
      line(pen, ...Array.from({ length: sides + 1 }, corner));
    }
  });
};
