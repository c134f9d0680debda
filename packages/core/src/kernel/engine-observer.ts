// States and moves as numbers, for training agents.
import { Cell, Move } from '../engine/state.js';
import { GemfallError } from '../error.js';
import { cellsOfGroup } from '../level/grid.js';
import type { Level } from '../level/level.js';
import type { Position } from '../level/position.js';
import { COLORS, type Tile } from '../level/tile.js';
import { layeredAt, layersAt, tileAt } from './display/cells.js';
import { edgesLeft, groupsLeft, patienceLeft } from './display/fittings.js';
import type { FullKernel } from './full-kernel.js';
import type { LevelRunner } from './level-runner.js';
import type { StateObserver } from './observer.js';
import { type State, wordsOf } from './state.js';

/** For each direction: the move's kind, and the way from the named cell to the one that the move's number holds. */
const DIRECTIONS: readonly (readonly [kind: number, rows: number, columns: number])[] = [
  [Move.Across, 0, 0],
  [Move.Down, 0, 0],
  [Move.Across | Move.Reversed, 0, -1],
  [Move.Down | Move.Reversed, -1, 0],
  [Move.Tap, 0, 0],
];
const COMMON_LAYERS = ['hole', 'empty', 'ingredient', 'litBomb', 'countdown', 'jelly', 'paint', 'target'];

function layersOf({ rules }: Level): string[] {
  return [
    ...COLORS,
    ...COMMON_LAYERS,
    ...Object.keys(rules.effects).map((name) => `special:${name}`),
    ...Object.keys(rules.blockers).map((name) => `blocker:${name}`),
    ...Object.keys(rules.blockers).flatMap((name) => (rules.blockers[name].place === 'edge' ? `below:${name}` : [])),
  ];
}

/** What is not on the board's cells. The names depend only on the level. */
function furtherExtras(runner: LevelRunner): [name: string, value: number][] {
  const colorsLeft = groupsLeft(runner).flatMap(({ index, colors }) =>
    [...new Set(runner.level.groups[index].colors)].map((color): [string, number] => [
      `group:${index}:${color}`,
      colors?.filter((each) => each === color).length ?? 0,
    ]),
  );
  return [...patienceLeft(runner).map(([name, moves]): [string, number] => [`patience:${name}`, moves]), ...colorsLeft];
}

function sized<List extends { length: number }>(list: List, length: number): List {
  if (list.length === length) return list;
  throw new GemfallError('invalid-option', `expected an array of ${length} numbers, not ${list.length}`);
}

export class BoardObserver implements StateObserver {
  readonly layers: readonly string[];
  readonly extras: readonly string[];
  readonly size: number;
  readonly actions: number;
  private readonly kernel: FullKernel;
  private readonly runner: LevelRunner;
  private readonly cells: number;
  private readonly starts: ReadonlyMap<string, number>;
  private readonly moves: Int32Array;
  private readonly targets: Uint32Array;

  constructor(kernel: FullKernel, runner: LevelRunner) {
    const { level } = kernel;
    this.kernel = kernel;
    this.runner = runner;
    this.cells = level.width * level.height;
    this.layers = layersOf(level);
    this.extras = [
      'movesLeft',
      'score',
      ...level.goals.map((_, index) => `goal:${index}`),
      ...furtherExtras(runner).map(([name]) => name),
    ];
    this.size = this.layers.length * this.cells + this.extras.length;
    this.actions = DIRECTIONS.length * this.cells;
    this.starts = new Map(this.layers.map((name, layer) => [name, layer * this.cells]));
    this.moves = kernel.createMoveList();
    this.targets = new Uint32Array(this.cells);
  }

  observe(state: State, into: Float32Array = new Float32Array(this.size)): Float32Array {
    const { kernel, runner, cells, targets } = this;
    const { width, goals, groups, rules } = kernel.level;
    sized(into, this.size).fill(0);
    kernel.countTargets(state, targets.fill(0));
    runner.load(wordsOf(state));
    const set = (layer: string, { row, column }: Position, value: number): void => {
      into[(this.starts.get(layer) as number) + row * width + column] = value;
    };
    for (let cell = 0; cell < cells; cell++) {
      const at = { row: Math.floor(cell / width), column: cell % width };
      const put = (layer: string, value: number): void => set(layer, at, value);
      const { covers, jelly, painted } = layersAt(runner, at);
      const stack = [...layeredAt(runner, at, 'coat'), ...covers];
      for (const { name, layers } of stack) put(`blocker:${name}`, layers);
      put('jelly', jelly);
      put('paint', Number(painted));
      put('target', targets[cell]);
      putTile(tileAt(runner, at), !stack.some(({ name }) => rules.blockers[name].hides), put);
    }
    for (const { index, layers } of groupsLeft(runner).filter((group) => group.layers > 0))
      for (const at of cellsOfGroup(groups[index])) set(`blocker:${groups[index].blocker}`, at, layers);
    for (const { from, to, blocker, layers } of edgesLeft(runner))
      set(`${to.row === from.row ? 'blocker' : 'below'}:${blocker}`, from, layers);
    const further = furtherExtras(runner).map(([, value]) => value);
    const moves = kernel.movesLeft(state);
    const left = goals.map((_, goal) => kernel.goalLeft(state, goal));
    into.set(
      [Number.isFinite(moves) ? moves : -1, kernel.score(state), ...left, ...further],
      this.layers.length * cells,
    );
    return into;
  }

  legalMask(state: State, into: Uint8Array = new Uint8Array(this.actions)): Uint8Array {
    const { kernel, moves } = this;
    sized(into, this.actions).fill(0);
    const count = kernel.isWon(state) || kernel.movesLeft(state) === 0 ? 0 : kernel.listMoves(state, moves);
    for (let index = 0; index < count; index++) into[this.actionOf(moves[index])] = 1;
    return into;
  }

  actionOf(move: number): number {
    const direction = DIRECTIONS.findIndex(([kind]) => kind === (move & ~Move.CellMask));
    const { row, column } = this.kernel.swapOf(move).from;
    return direction * this.cells + row * this.kernel.level.width + column;
  }

  moveOf(action: number): number {
    if (!Number.isInteger(action) || action < 0 || action >= this.actions)
      throw new GemfallError('invalid-option', `an action is a whole number below ${this.actions}, not ${action}`);
    const { width } = this.kernel.level;
    const [kind, rows, columns] = DIRECTIONS[Math.floor(action / this.cells)];
    const cell = action % this.cells;
    return kind | (((cell % width) + columns) * Cell.Right + Math.floor(cell / width) + rows);
  }
}

function putTile(tile: Tile, showsColor: boolean, put: (layer: string, value: number) => void): void {
  if (tile.kind === 'blocker') put(`blocker:${tile.blocker}`, tile.layers);
  else if (tile.kind === 'special') put(`special:${tile.special}`, 1);
  else if (tile.kind === 'gem') put('countdown', tile.countdown ?? 0);
  else put(tile.kind, 1);
  if (showsColor && 'color' in tile && tile.color) put(tile.color, 1);
}
