export type Tree = Record<string, unknown>;

export const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null;

// #region vulnerable
export function merge(target: Tree, source: Tree): void {
  for (const [key, value] of Object.entries(source)) {
    // When the key is "__proto__", this is Object.prototype, which all objects inherit from.
    const inner = target[key];
    if (isTree(value) && isTree(inner)) merge(inner, value);
    else target[key] = value;
  }
}
// #endregion

// #region fixed
const UNSAFE = new Set(['__proto__', 'constructor', 'prototype']);

// It goes only into the target's own properties, and notes the keys that it skips.
export function safeMerge(target: Tree, source: Tree, skipped: string[]): void {
  for (const [key, value] of Object.entries(source)) {
    const inner = Object.hasOwn(target, key) ? target[key] : undefined;
    if (UNSAFE.has(key)) skipped.push(key);
    else if (isTree(value) && isTree(inner)) safeMerge(inner, value, skipped);
    else target[key] = value;
  }
}
// #endregion
