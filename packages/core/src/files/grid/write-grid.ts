import type { LevelFile } from '../../level/make-level.js';

/** Words and numbers stand bare; anything else is written as JSON, which a setting may also be. */
function writeValue(value: unknown): string {
  const isBare = typeof value === 'string' && /^[\p{L}\d]([\p{L}\d ]*[\p{L}\d])?$/u.test(value);
  return isBare ? value : JSON.stringify(value);
}

function writeGoal(goal: NonNullable<LevelFile['goals']>[number]): string {
  const { type, color, count, ...others } = goal;
  const isStandard = ['collect', 'score', 'clear', 'jelly', 'crates', 'ingredients'].includes(type);
  const isWords = isStandard && Object.keys(others).length === 0;
  return isWords ? [type, color, count].filter((word) => word !== undefined).join(' ') : JSON.stringify(goal);
}

export function writeGrid({ board, jelly, locks, goals = [], meta, ...settings }: LevelFile): string {
  const section = (key: string, rows: string[] | undefined): string[] => (rows ? ['', `${key}:`, ...rows] : []);
  const lines = [
    ...Object.entries(settings).map(([key, value]) => `${key}: ${writeValue(value)}`),
    ...goals.map((goal) => `goal: ${writeGoal(goal)}`),
    ...(meta === undefined ? [] : [`meta: ${JSON.stringify(meta)}`]),
    '',
    ...board,
    ...section('jelly', jelly),
    ...section('locks', locks),
  ];
  return `${lines.join('\n')}\n`;
}
