export const LEVELS = ['danger', 'caution', 'info'] as const;
export type Warning = [level: (typeof LEVELS)[number], title: string, detail: string];
