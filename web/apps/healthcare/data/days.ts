/** Demo data is dated from today, so that it never looks stale. */
export function daysAgo(days: number, hour = 0, minute = 0): Date {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() - days, hour, minute);
}
