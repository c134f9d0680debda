import type { LevelFile } from '../../level/make-level.js';
import { COLORS } from '../../level/tile.js';
import { GOAL_SUBJECTS } from './lists.js';

const FIRST_GOALS = ['collect', 'score', 'clear', 'jelly', 'crates', 'ingredients'];
const LATER_GOALS = [...GOAL_SUBJECTS.keys(), 'defuse', 'paint'];

/** Words and numbers stand bare; anything else is written as JSON, which a setting may also be. */
function writeValue(value: unknown): string {
  const isBare = typeof value === 'string' && /^[\p{L}\d]([\p{L}\d ]*[\p{L}\d])?$/u.test(value);
  return isBare ? value : JSON.stringify(value);
}

/** A plugin may have taken the name of a later goal, and words would lose the types of its options. */
function writeGoal(goal: NonNullable<LevelFile['goals']>[number], hasPlugins: boolean): string {
  const { type, color, blocker, special, pair, count } = goal;
  const names = [blocker, special, pair].flat();
  const readsAsColor = names.some((name) => COLORS.some((known) => known === `${name}`.toLowerCase()));
  const isWords = FIRST_GOALS.includes(type) || (LATER_GOALS.includes(type) && !hasPlugins && !readsAsColor);
  return isWords ? [type, color, ...names, count].filter((word) => word !== undefined).join(' ') : JSON.stringify(goal);
}

function writeSpawner({ piece, at, ...numbers }: NonNullable<LevelFile['spawners']>[number]): string {
  const pairs = Object.entries(numbers).flat();
  // An exponent, as in a share of 1e-7, is no word for a number.
  if (/\de/.test(pairs.join()) || at?.length === 0) return JSON.stringify({ piece, at, ...numbers });
  return [piece, ...(at ? ['at', ...at] : []), ...pairs].join(' ');
}

export function writeGrid(file: LevelFile): string {
  const { board, jelly, locks, covers = {}, paint, goals = [], belts = [], spawners = [], meta, ...rest } = file;
  const { sources, exits, portals, walls, reserveColors, ...settings } = rest;
  const section = (key: string, rows: string[] | undefined): string[] => (rows ? ['', `${key}:`, ...rows] : []);
  const lists = Object.entries({ reserveColors, sources, exits, portals, walls });
  const lines = [
    ...Object.entries(settings).map(([key, value]) => `${key}: ${writeValue(value)}`),
    ...lists.flatMap(([key, entries]) => (entries ? `${key}: ${entries.join(' ') || '[]'}` : [])),
    ...belts.map((cells) => `belt: ${cells.join(' ')}`),
    ...spawners.map((spawner) => `spawner: ${writeSpawner(spawner)}`),
    ...goals.map((goal) => `goal: ${writeGoal(goal, file.plugins !== undefined)}`),
    ...(meta === undefined ? [] : [`meta: ${JSON.stringify(meta)}`]),
    '',
    ...board,
    ...section('jelly', jelly),
    ...section('locks', locks),
    ...Object.entries(covers).flatMap(([name, rows]) => section(`cover ${name}`, rows)),
    ...section('paint', paint),
  ];
  return `${lines.join('\n')}\n`;
}
