/** For an input or a select that stands beside buttons. */
export const INPUT =
  'h-8 min-w-0 rounded-lg border bg-card px-2.5 text-[13px] shadow-xs -outline-offset-1! placeholder:text-soft';
