import { sum } from 'd3-array';
import { collection } from '../../../kit/state/collection';

export interface Layer {
  id: string;
  attaches: number;
  limit: number;
  rateOnLine: number;
  /** Each reinsurer's signed line, in percent. */
  lines: Record<string, number>;
}

export const REINSURERS = [
  'Nordhavn Re',
  'Calloway Re',
  'Bermont Specialty',
  'Alpenrose Rück',
  'Tessaly Re',
];
export const RETENTION = 10e6;

export const layers = collection<Layer>('insurance.layers', [
  {
    id: 'Layer 1',
    attaches: RETENTION,
    limit: 15e6,
    rateOnLine: 0.21,
    lines: { 'Nordhavn Re': 40, 'Calloway Re': 35, 'Bermont Specialty': 15 },
  },
  {
    id: 'Layer 2',
    attaches: 25e6,
    limit: 25e6,
    rateOnLine: 0.115,
    lines: { 'Nordhavn Re': 30, 'Alpenrose Rück': 45, 'Tessaly Re': 25 },
  },
  {
    id: 'Layer 3',
    attaches: 50e6,
    limit: 30e6,
    rateOnLine: 0.06,
    lines: { 'Calloway Re': 25, 'Bermont Specialty': 30, 'Alpenrose Rück': 25, 'Tessaly Re': 20 },
  },
  {
    id: 'Layer 4',
    attaches: 80e6,
    limit: 40e6,
    rateOnLine: 0.032,
    lines: { 'Nordhavn Re': 35, 'Bermont Specialty': 20, 'Tessaly Re': 25 },
  },
]);

export const placedOf = ({ lines }: Layer): number => sum(Object.values(lines)) / 100;
export const lossTo = ({ attaches, limit }: Layer, loss: number): number =>
  Math.min(limit, Math.max(0, loss - attaches));
export const recoveryOf = (layer: Layer, loss: number): number =>
  lossTo(layer, loss) * placedOf(layer);
export const costOf = (layer: Layer): number => layer.limit * layer.rateOnLine * placedOf(layer);

export function sign(id: string, reinsurer: string, line: number): string | void {
  const others = Object.entries(layers.find(id)?.lines ?? {}).filter(
    ([name]) => name !== reinsurer,
  );
  const room = 100 - sum(others, ([, signed]) => signed);
  if (line > room) return `${id} has room for a line of ${room}% at most.`;
  layers.update(id, {
    lines: Object.fromEntries(line > 0 ? [...others, [reinsurer, line]] : others),
  });
}
