/**
 * When a wait counts as a hang. One wait can span the start of two browsers and a scene at the
 * presenter's pace, so this is far above any real duration. Speed is measured by the bench alone.
 */
export const HANG_MS = 60_000;
