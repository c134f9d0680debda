import { planOf } from '../compile/plan.js';
import { makeSupply, queueIn } from '../compile/supply.js';
import { scramble, streamWord } from '../engine/chance.js';
import { checkWin } from '../engine/goals.js';
import { Flag, Head, Plane } from '../engine/state.js';
import { Setting, Supply } from '../engine/tables.js';
import { setFlag } from '../engine/words.js';
import { tilesOf } from '../level/drawing.js';
import type { Level } from '../level/level.js';
import { COLORS } from '../level/tile.js';
import type { Guarantees } from '../mechanics/guarantees.js';
import { guaranteesOf, MECHANICS } from '../mechanics/list.js';
import { drawLevel } from './actions.js';
import { tileAt } from './display/cells.js';
import type { Machine, Setup } from './machine.js';

/** What a player sees of a position: neither its seed nor its hidden queues. Give it to `hint`, or to `openView`. */
export interface PlayerView {
  /** Whether anything that could decide the game is out of sight. */
  readonly hidden: boolean;
  readonly contents: unknown;
}

export interface ViewContents {
  readonly setup: Setup;
  readonly guarantees: Guarantees;
  /** In the JavaScript build's layout. */
  readonly seen: Int32Array;
}

/** With no random refill, `colors` says nothing about hidden queues; the colours on the board are the better guess. */
function guessedWeights(level: Level): readonly number[] {
  if (level.refill.source !== 'none') return level.colors;
  const tiles = tilesOf(level).flat();
  const weights = COLORS.map((color) => Number(tiles.some((tile) => 'color' in tile && tile.color === color)));
  return weights.includes(1) && !tiles.some(({ kind }) => kind === 'random') ? weights : level.colors;
}

/** Replaces everything hidden in a state with a guess made from `seed`. */
export function guessHidden({ tables, start }: Machine, state: Int32Array, seed: number): void {
  const key = scramble(seed | 0);
  state[Head.Seed - start] = key;
  state[Head.Flags - start] &= ~Flag.NoChance;
  const { source, memoryAt } = tables;
  if (!source?.hidden || !source.guess) return;
  let draws = 0;
  const memory = state.slice(memoryAt - start, memoryAt - start + source.memory.length);
  source.guess(memory, () => (streamWord(~key, draws++) >>> 0) / 2 ** 32);
  state.set(memory, memoryAt - start);
}

/** Shows a machine's states as a player sees them. */
export class Onlooker {
  /** The level without its seed and queues, and the supply as of the last look. */
  readonly setup: Setup & { supply: Int32Array };
  private readonly real: Machine;
  private readonly weights: readonly number[];
  private readonly hasSecrets: boolean;

  constructor(real: Machine, guarantees: Guarantees) {
    const { level, tables } = real;
    this.real = real;
    this.weights = guessedWeights(level);
    this.hasSecrets = level.rules.shuffle || !guarantees.choosesNothing || tables.source?.hidden === true;
    const noQueues = level.board[0].map(() => []);
    this.setup = {
      level: { ...level, seed: 0, refill: { ...level.refill, queues: [] } },
      tables,
      supply: makeSupply(tables, this.weights, noQueues, real.supply[Supply.Endless]),
      isSeen: true,
    };
  }

  /** Copies what is in sight. Returns whether anything is hidden. */
  look(state: Int32Array, seen: Int32Array): boolean {
    const { real } = this;
    const { level, tables, start } = real;
    const cursors = tables.get(Setting.Cursors) - start;
    if (level.refill.queues.length > 0) {
      const { visible } = level.refill;
      const waiting = level.board[0].map((_, x) =>
        queueIn(real.supply, x, state[cursors + x], state[cursors + x] + visible + 1),
      );
      const goesOn = waiting.reduce((columns, queue, x) => columns | (Number(queue.length > visible) << x), 0);
      const shown = waiting.map((queue) => queue.subarray(0, visible));
      this.setup.supply = makeSupply(tables, this.weights, shown, real.supply[Supply.Endless] | goesOn);
    }
    seen.set(state);
    for (let x = 0; x < level.width; x++) seen[cursors + x] = 0;
    guessHidden(real, seen, 0);
    return this.hasSecrets || this.setup.supply[Supply.Endless] !== 0;
  }
}

/** What holds from the loaded position on, where boosters may have brought specials that the level never has. */
export function guaranteesFrom(machine: Machine): Guarantees {
  const { level, tables, bench } = machine;
  const present = bench.cellsIn(Plane.Special).map((at) => (tileAt(machine, at) as { special: string }).special);
  if (present.every((name) => tables.specials.has(name))) return tables.guarantees;
  const plan = planOf(level, present);
  return guaranteesOf(MECHANICS.filter((mechanic) => mechanic.isUsed(plan)));
}

/** For a machine on the JavaScript build. */
export function viewOf(machine: Machine, state: Int32Array): PlayerView {
  machine.load(state);
  const guarantees = guaranteesFrom(machine);
  const onlooker = new Onlooker(machine, guarantees);
  const contents: ViewContents = { setup: onlooker.setup, guarantees, seen: new Int32Array(state.length) };
  return { hidden: onlooker.look(state, contents.seen), contents };
}

/** A level's drawing as a position, with nothing dealt, settled or shuffled. A `?` is an empty cell. */
export function viewAsDrawn(level: Level): PlayerView {
  const machine = drawLevel(level);
  setFlag(Flag.Unstable, true);
  checkWin();
  return viewOf(machine, machine.working.slice());
}
