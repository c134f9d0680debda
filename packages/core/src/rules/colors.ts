export const COLORS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'white', 'cyan'] as const;
export type Color = (typeof COLORS)[number];
