import { isRecord } from '../arguments.js';
import { quote } from '../error.js';
import { type PlayerView, viewAsDrawn } from '../kernel/view.js';
import { makeTile } from '../level/checked-tiles.js';
import { checkLayers, tilesOf } from '../level/drawing.js';
import { levelFault } from '../level/fault.js';
import type { Grid } from '../level/level.js';
import type { LevelFile } from '../level/make-level.js';
import { type ParseOptions, parseAnyDrawing } from '../level/parse-level.js';
import type { Position } from '../level/position.js';
import { COLORS, type Color } from '../level/tile.js';

/**
 * A position from a game of your own. Its other keys are a level's, and describe what is left: a goal's `count`, the
 * layers of `jelly`, the pieces still in a queue.
 */
export interface Snapshot<Value = unknown> extends Omit<LevelFile, 'board' | 'moves'> {
  /** Rows from the top. */
  readonly grid: Grid<Value>;
  /** What each value is: a colour's name, or a cell as a level draws it. Without one, the values are such text. */
  readonly legend?: Readonly<Record<string, string>> | ((value: Value, at: Position) => string);
  /** By default there is no limit. */
  readonly movesLeft?: number | null;
}

/** The same snapshot with its legend applied: plain data, which can cross to a worker or a server. */
export function plainSnapshot<Value>(snapshot: Snapshot<Value>): Snapshot<string> {
  if (!isRecord(snapshot) || !Array.isArray(snapshot.grid) || !snapshot.grid.every(Array.isArray))
    throw levelFault('grid', 'a snapshot needs a grid: a list of rows, each a list of values');
  const { grid, legend, ...rest } = snapshot;
  const cellOf = (value: Value, at: Position): string => {
    const text = typeof legend === 'function' ? legend(value, at) : legend ? legend[String(value)] : value;
    if (typeof text !== 'string')
      throw levelFault({ key: 'grid', ...at }, `the legend does not say what ${quote(value)} is`);
    return COLORS.includes(text as Color) ? makeTile({ kind: 'gem', color: text as Color }) : text;
  };
  return {
    ...rest,
    grid: grid.map((values, row) => Array.from(values, (value, column) => cellOf(value, { row, column }))),
  };
}

const isSpent = (count: unknown): boolean => typeof count === 'number' && count <= 0;

/** A snapshot exactly as given, for hints and bots: nothing is dealt, settled or shuffled. Throws a GemfallError. */
export function viewOfSnapshot<Value>(snapshot: Snapshot<Value>, options: ParseOptions = {}): PlayerView {
  const { grid, movesLeft, goals = [], ...rest } = plainSnapshot(snapshot);
  for (const [key, name] of Object.entries({ board: 'grid', moves: 'movesLeft' }))
    if (key in rest) throw levelFault(key, `a snapshot has ${name} in its place`);
  if (!Array.isArray(goals)) throw levelFault('goals', `expected a list, not ${quote(goals)}`);
  // A level must ask for something, whereas a position may have nothing left of its moves or of a goal.
  const level = parseAnyDrawing(
    {
      ...rest,
      board: grid,
      moves: isSpent(movesLeft) ? 1 : (movesLeft ?? undefined),
      goals: goals.map((goal) => (isSpent(goal?.count) ? { ...goal, count: 1 } : goal)),
    },
    options,
  );
  checkLayers(level);
  const tiles = tilesOf(level);
  for (const [row, cells] of tiles.entries()) {
    const column = cells.findIndex(({ kind }) => kind === 'random');
    if (column >= 0) throw levelFault({ key: 'grid', row, column }, 'a snapshot holds no random gem; give its colour');
  }
  const present = COLORS.map((color) => Number(tiles.flat().some((tile) => 'color' in tile && tile.color === color)));
  return viewAsDrawn({
    ...level,
    moves: isSpent(movesLeft) ? 0 : level.moves,
    colors: rest.colors === undefined && present.includes(1) ? present : level.colors,
    goals: level.goals.map((goal, index) => (isSpent(goals[index].count) ? { ...goal, count: 0 } : goal)),
  });
}
