import { type Abilities, withSpecials } from '../compile/abilities.js';
import { queueIn } from '../compile/supply.js';
import type { Tables } from '../compile/tables.js';
import { scramble, streamWord } from '../engine/chance.js';
import { checkWin } from '../engine/goals.js';
import { Flag, Head, Plane } from '../engine/state.js';
import { Setting, Supply } from '../engine/tables.js';
import { setFlag } from '../engine/words.js';
import type { Level } from '../level/level.js';
import type { PieceParts } from '../level/tile.js';
import { drawLevel } from './actions.js';
import { tileAt } from './display/cells.js';
import type { LevelRunner } from './level-runner.js';

/** What a player sees of a position: neither its seed nor its hidden queues. Give it to `hint`, or to `openView`. */
export interface PlayerView {
  /** Whether anything that could decide the game is out of sight. */
  readonly hidden: boolean;
  readonly contents: unknown;
}

export interface SeenQueues {
  /** The Codes in sight above each column. */
  readonly queues: readonly ArrayLike<number>[];
  /** One bit for each column whose supply goes on out of sight. */
  readonly endless: number;
}

export interface ViewContents extends SeenQueues {
  readonly level: Level;
  readonly tables: Tables;
  /** What can happen from here on. */
  readonly abilities: Abilities;
  /** In the JavaScript build's layout. */
  readonly seen: Int32Array;
}

/** Replaces everything hidden in a state with a guess made from `seed`. */
export function guessHidden({ tables, start }: LevelRunner, state: Int32Array, seed: number): void {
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

export const seenLevel = (level: Level): Level => ({ ...level, seed: 0, refill: { ...level.refill, queues: [] } });

export function seenQueues({ level, tables, supply, start }: LevelRunner, state: Int32Array): SeenQueues {
  const { visible } = level.refill;
  let endless = supply[Supply.Endless];
  const queues = level.board[0].map((_, x) => {
    const given = state[tables.get(Setting.Cursors) + x - start];
    const queue = queueIn(supply, x, given, given + visible + 1);
    if (queue.length > visible) endless |= 1 << x;
    return queue.slice(0, visible);
  });
  return { queues, endless };
}

export function copyInSight(runner: LevelRunner, state: Int32Array, seen: Int32Array): void {
  const cursors = runner.tables.get(Setting.Cursors) - runner.start;
  seen.set(state);
  for (let x = 0; x < runner.level.width; x++) seen[cursors + x] = 0;
  guessHidden(runner, seen, 0);
}

/** Whether anything is left to chance, besides the columns that draw at random or have a queue out of sight. */
export const hasSecrets = ({ tables }: LevelRunner, abilities: Abilities): boolean =>
  abilities.shuffles || abilities.choosesByChance || tables.source?.hidden === true;

/** What can happen from the loaded position on. Boosters may have brought specials that the level never has. */
export function abilitiesFrom(runner: LevelRunner): Abilities {
  const present = runner.memory
    .cellsIn(Plane.Special)
    .map((at) => (tileAt(runner, at) as PieceParts).special as string);
  return withSpecials(runner.tables.abilities, runner.level.rules, present);
}

/** For a runner on the JavaScript build. */
export function viewOf(runner: LevelRunner, state: Int32Array): PlayerView {
  const { level, tables } = runner;
  runner.load(state);
  const abilities = abilitiesFrom(runner);
  const seen = state.slice();
  const contents: ViewContents = { level: seenLevel(level), tables, abilities, seen, ...seenQueues(runner, state) };
  copyInSight(runner, state, seen);
  return { hidden: hasSecrets(runner, abilities) || contents.endless !== 0, contents };
}

/** A level's drawing as a position, with nothing dealt, settled or shuffled. A `?` is an empty cell. */
export function viewAsDrawn(level: Level): PlayerView {
  const runner = drawLevel(level);
  setFlag(Flag.Unstable, true);
  checkWin();
  return viewOf(runner, runner.working.slice());
}
