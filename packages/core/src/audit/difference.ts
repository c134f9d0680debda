// Compares a logged position with the one that the rules give.

import { cellsOfGroup } from '../level/grid.js';
import type { Level } from '../level/level.js';
import { inReadingOrder, makePosition, type Position, parseMove } from '../level/position.js';
import type { Facts } from './log.js';

/** The first place at which a log and the rules part. */
export interface Difference {
  /** The action's number, from 1, or 0 for the board as dealt; and its line in the log. */
  readonly at: number;
  readonly line: number;
  readonly move: string | null;
  /** In reading order. */
  readonly cells: readonly string[];
  /** From 1, or null outside the rounds or where the log does not show it. */
  readonly round: number | null;
  /** The rule in play, such as `seeking` or `sliding`; null if none touched the cells. */
  readonly rule: string | null;
  readonly message: string;
  /** What `logged` and `played` show: `board`, or a layer such as `jelly` or `covers.ice`. */
  readonly shows: string;
  /** Rows, with spaces between the cells: the log's, and those that the rules give. */
  readonly logged: readonly string[];
  readonly played: readonly string[];
}

/** What differs, before anything is known of why. */
export interface Mismatch extends Pick<Difference, 'message' | 'shows' | 'logged' | 'played'> {
  readonly cells: readonly Position[];
}

export function compareGrids(
  shows: string,
  logged: readonly string[],
  played: readonly string[],
): Mismatch | undefined {
  const [theirs, ours] = [logged, played].map((rows) => rows.map((row) => row.split(' ')));
  const cells = theirs.flatMap((texts, row) =>
    texts.flatMap((text, column) => (text === ours[row][column] ? [] : { row, column })),
  );
  if (cells.length === 0) return undefined;
  const [{ row, column }] = cells;
  const place = `${shows === 'board' ? '' : `${shows} at `}${makePosition(cells[0])}`;
  const message = `${place} is ${theirs[row][column]} in the log, and ${ours[row][column]} by the rules`;
  return { cells, message, shows, logged, played };
}

function layersIn({ jelly, locks, covers = {}, paint }: Facts): Map<string, string[]> {
  const named = Object.entries({ lock: locks, ...covers }).map(([name, rows]) => [`covers.${name}`, rows] as const);
  const all = [['jelly', jelly], ...named, ['paint', paint]] as const;
  return new Map(all.flatMap(([name, rows]) => (rows ? [[name, rows.map((row) => [...row].join(' '))]] : [])));
}

function* compareOthers(level: Level, logged: Facts, played: Facts): Generator<Pick<Mismatch, 'cells' | 'message'>> {
  const unlike = (what: string, theirs: unknown, ours: unknown): string =>
    `${what} is ${theirs ?? 'none'} in the log, and ${ours ?? 'none'} by the rules`;
  const walls = played.walls ?? [];
  for (const wall of logged.walls ? [...logged.walls, ...walls] : []) {
    if (walls.includes(wall) && logged.walls?.includes(wall)) continue;
    const { from, to } = parseMove(wall.split('=')[0]);
    yield { cells: [from, to], message: `${wall} stands only ${walls.includes(wall) ? 'by the rules' : 'in the log'}` };
  }
  for (const [key, noun] of [
    ['groups', 'group'],
    ['goals', 'goal'],
  ] as const) {
    const [theirs, ours = []] = [logged[key], played[key]];
    for (let index = 0; theirs && index < Math.max(theirs.length, ours.length); index++) {
      const cells = key === 'groups' && level.groups[index] ? cellsOfGroup(level.groups[index]) : [];
      const message = unlike(`what is left of ${noun} ${index + 1}`, theirs[index], ours[index]);
      if (theirs[index] !== ours[index]) yield { cells, message };
    }
  }
  for (const key of ['score', 'movesLeft', 'status'] as const) {
    if (logged[key] !== undefined && logged[key] !== played[key])
      yield { cells: [], message: unlike(key, logged[key], played[key]) };
  }
}

/** The first thing that differs, with the cells of all that do. */
export function compareFacts(level: Level, logged: Facts, played: Facts): Mismatch | undefined {
  const ours = layersIn(played);
  const none = level.board.map((cells) => cells.map(() => 0).join(' '));
  const boards = { shows: 'board', logged: logged.board, played: played.board };
  const found = [
    compareGrids('board', logged.board, played.board),
    ...[...layersIn(logged)].map(([name, rows]) => compareGrids(name, rows, ours.get(name) ?? none)),
    ...[...compareOthers(level, logged, played)].map((other) => ({ ...boards, ...other })),
  ].filter((mismatch) => mismatch !== undefined);
  const cells = new Map(found.flatMap((mismatch) => mismatch.cells).map((at) => [makePosition(at), at]));
  return found[0] && { ...found[0], cells: [...cells.values()].sort(inReadingOrder) };
}
