import { useLocation } from 'react-router';
import { slot, useVisitor } from './visitor';

/** `useState` that a show can restore. The name need only be unique on its screen. */
export function useView<T>(name: string, initial: T): [T, (value: T) => void] {
  const key = `${useLocation().pathname}#${name}`;
  const value = useVisitor(({ view }) => view[key]) as T | undefined;
  return [value ?? initial, slot('view', key, initial).set];
}
