import type { LevelFile } from '../../level/make-level.js';
import { COLORS } from '../../level/tile.js';
import { type Data, GRID_KEYS } from '../data.js';
import { GOAL_SUBJECTS } from './lists.js';

const FIRST_GOALS = ['collect', 'score', 'clear', 'jelly', 'crates', 'ingredients'];
const LATER_GOALS = [...GOAL_SUBJECTS.keys(), 'defuse', 'paint'];
const ENTRY_LISTS = ['reserveColors', 'sources', 'exits', 'portals', 'walls'];

/** Words and numbers stand bare; anything else is written as JSON, which a setting may also be. */
function writeValue(value: unknown): string {
  const isBare = typeof value === 'string' && /^[\p{L}\d]([\p{L}\d ]*[\p{L}\d])?$/u.test(value);
  return isBare ? value : JSON.stringify(value);
}

/** A plugin may have taken the name of a later goal, and words would lose the types of its options. */
function writeGoal(goal: Data, file: Data): string {
  const { type, color, blocker, special, pair, count } = goal;
  const names = [blocker, special, pair].flat();
  const readsAsColor = names.some((name) => COLORS.some((known) => known === `${name}`.toLowerCase()));
  const isWords =
    FIRST_GOALS.includes(`${type}`) || (LATER_GOALS.includes(`${type}`) && !file.plugins && !readsAsColor);
  return isWords ? [type, color, ...names, count].filter((word) => word !== undefined).join(' ') : JSON.stringify(goal);
}

/** A spawner or a group: its subject, then each key and its words. */
function writeWords(entry: Data): string {
  const { piece, blocker, ...rest } = entry;
  const [subject, words] = [`${piece ?? blocker}`, Object.entries(rest).flat(2)];
  // An exponent, as in a share of 1e-7, is no word for a number.
  const isWords =
    !rest.opensBy && !/\de-/.test(words.join()) && `${rest.at}` !== '' && !/^(piece|blocker|at|every)$/i.test(subject);
  return isWords ? [subject, ...words].join(' ') : JSON.stringify(entry);
}

const LINE_EACH: Record<string, (entry: Data, file: Data) => string> = {
  belts: (cells) => Object.values(cells).join(' '),
  spawners: writeWords,
  groups: writeWords,
  goals: writeGoal,
};

/** The lines that give one key of a level, which is no grid. */
export function settingLines(key: string, file: Data): string[] {
  const value = file[key];
  if (value === undefined) return [];
  if (!Array.isArray(value) || value.length === 0 || key === 'meta')
    return [`${key}: ${key === 'meta' ? JSON.stringify(value) : writeValue(value)}`];
  if (key in LINE_EACH) return value.map((entry) => `${key.slice(0, -1)}: ${LINE_EACH[key](entry, file)}`);
  return [`${key}: ${ENTRY_LISTS.includes(key) ? value.join(' ') : writeValue(value)}`];
}

/** `path` is a layer's key, or `covers.NAME`. */
export const gridSection = (path: string, rows: readonly string[]): string[] => [
  '',
  `${path.replace('covers.', 'cover ')}:`,
  ...rows,
];

export function writeGrid(file: LevelFile): string {
  const { board, jelly, locks, covers, paint } = file;
  const keys = Object.keys(file).filter((key) => key !== 'covers' && !GRID_KEYS.includes(key));
  const coverRows = Object.entries(covers ?? {}).map(([name, rows]) => [`covers.${name}`, rows] as const);
  const layers = [['jelly', jelly], ['locks', locks], ...coverRows, ['paint', paint]] as const;
  const lines = [
    ...keys.flatMap((key) => settingLines(key, { ...file })),
    '',
    ...board,
    ...layers.flatMap(([path, rows]) => (rows ? gridSection(path, rows) : [])),
  ];
  return `${lines.join('\n')}\n`;
}
