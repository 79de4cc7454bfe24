import wrapAnsi from 'wrap-ansi';
import { printable } from '../core/text';

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ');
}

export function wrap(text: string, width: number): string[] {
  return wrapAnsi(printable(text).replaceAll('\t', ' '), Math.max(1, width), { hard: true }).split(
    '\n',
  );
}

/** The `size` items around `index`, each with its own index. */
export function windowAround<T>(items: readonly T[], index: number, size: number): [number, T][] {
  const first = Math.max(0, Math.min(index - Math.floor(size / 2), items.length - size));
  return items.slice(first, first + size).map((item, offset) => [first + offset, item]);
}
