import { GemfallError, quote } from '../error.js';
import { countBits, lowestBit } from './bits.js';
import { Head, Score } from './layout.js';
import { type CompiledGoal, GoalType, type Machine } from './machine.js';
import { colorCells, columnAt, ingredientCells, pieceCells } from './pieces.js';
import { scratch } from './scratch.js';
import { Slot } from './slots.js';

export function scoreOf(s: Int32Array): number {
  const high = s[Head.ScoreHigh];
  return high === 0 ? s[Head.ScoreLow] : high * Score.Base + s[Head.ScoreLow];
}

export function addScore(s: Int32Array, points: number): void {
  const low = s[Head.ScoreLow] + points;
  if (low < Score.Base) {
    s[Head.ScoreLow] = low;
    return;
  }
  s[Head.ScoreHigh] += Math.floor(low / Score.Base);
  s[Head.ScoreLow] = low % Score.Base;
}

/** Counts the cells in the Hit slot towards the collect goals. */
export function collectCleared(m: Machine, s: Int32Array, columns: number): void {
  for (let index = 0; index < m.collects.length; index++) {
    const { color, at } = m.collects[index];
    let left = s[at];
    for (let rest = columns; rest !== 0; rest &= rest - 1) {
      const x = lowestBit(rest);
      left -= countBits(scratch[Slot.Hit + x] & colorCells(s, columnAt(m, x), color));
    }
    s[at] = Math.max(0, left);
  }
}

export function advanceGoals(m: Machine, s: Int32Array, type: GoalType, amount: number): void {
  for (let index = 0; index < m.goals.length; index++) {
    if (m.goals[index].type === type) s[m.goals[index].at] -= amount;
  }
}

/** The cells of a column that a clear goal still wants gone. */
export function unclearedCells(m: Machine, s: Int32Array, at: number, color: number): number {
  return color < 0 ? pieceCells(m, s, at) & ~ingredientCells(m, s, at) : colorCells(s, at, color);
}

/** Anything but a number would compare as nothing left, and win the game. */
function checkedLeft(left: number): number {
  if (typeof left === 'number' && !Number.isNaN(left)) return Math.max(0, left);
  throw new GemfallError('invalid-plugin', `a goal's left function gave ${quote(left)}; expected a number`);
}

function countOnBoard(m: Machine, s: Int32Array, { custom, color }: CompiledGoal): number {
  if (m.host && custom && 'left' in custom) return checkedLeft(custom.left(m.host.read(m, s)));
  let left = 0;
  for (let x = 0; x < m.width; x++) left += countBits(unclearedCells(m, s, columnAt(m, x), color));
  return left;
}

export function goalLeft(m: Machine, s: Int32Array, goal: CompiledGoal): number {
  if (goal.at !== 0) return s[goal.at];
  return goal.type === GoalType.Score ? Math.max(0, goal.count - scoreOf(s)) : countOnBoard(m, s, goal);
}

export function isWon(m: Machine, s: Int32Array): boolean {
  for (let index = 0; index < m.goals.length; index++) {
    if (goalLeft(m, s, m.goals[index]) > 0) return false;
  }
  return m.goals.length > 0;
}
