export interface TargetQuery {
  role?: string;
  name?: string;
  css?: string;
  within?: Target;
  /** Counts from 1. */
  nth?: number;
  /** What messages call one of the product's own controls, whose selector would tell a person nothing. */
  called?: string;
}

/** What a person sees: a name, a label or visible text, or a narrower query. */
export type Target = string | TargetQuery;

/** What the step will do with the target, which decides the kind of element that is preferred. */
export type Intent = 'click' | 'type' | 'select' | 'look';

export function describeTarget(target: Target): string {
  if (typeof target === 'string') return `"${target}"`;
  if (target.called) return target.called;
  return [
    target.role,
    target.name !== undefined && `"${target.name}"`,
    target.css,
    target.nth !== undefined && `no. ${target.nth}`,
    target.within !== undefined && `in ${describeTarget(target.within)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function intentOf(gesture: string): Intent {
  if (gesture === 'paste' || gesture === 'enter') return 'type';
  return gesture === 'copy' || gesture === 'confirm' ? 'look' : 'click';
}

/** Why a target that is there takes no input. */
export const LOCKS = { disabled: 'is disabled', readOnly: 'is read-only' };

/** Thrown for such a target. */
export class LockedTarget extends Error {}
