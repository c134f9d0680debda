import {
  colorOf,
  everySquare,
  exchange,
  firesWhenSwapped,
  isArmed,
  isEmpty,
  isLoose,
  nameOf,
  type Square,
  specialOf,
} from './board.js';
import type { NaiveCombo } from './level.js';
import { isMatched } from './matches.js';
import { isPair, type NaiveRules } from './rules.js';
import { isParted } from './things.js';
import type { World } from './world.js';

type Table = Pick<World, 'board' | 'rules' | 'flow' | 'edges'>;

export const comboOf = (rules: NaiveRules, first: Square, second: Square): NaiveCombo | undefined =>
  rules.combos.findLast(({ pair }) => isPair(pair, specialOf(rules, first), specialOf(rules, second)));

export function isCombo(rules: NaiveRules, first: Square, second: Square): boolean {
  if (first.coat || second.coat) return false;
  if (comboOf(rules, first, second)) return true;
  const joinsRainbow = (square: Square): boolean => colorOf(square) !== null || firesWhenSwapped(rules, square);
  return (first.text === '*' && joinsRainbow(second)) || (second.text === '*' && joinsRainbow(first));
}

export function makesMatch({ board, rules }: Table, first: Square, second: Square): boolean {
  exchange(first, second);
  const made = [first, second].some((square) => isMatched(board, rules, square));
  exchange(first, second);
  return made;
}

function isLegal(table: Table, first: Square, second: Square): boolean {
  const { rules } = table;
  const mayTake = (square: Square): boolean => isLoose(rules, square) || (rules.swapIntoEmpty && isEmpty(square));
  if (!mayTake(first) || !mayTake(second) || (isEmpty(first) && isEmpty(second))) return false;
  if (isParted(table, first, second)) return false;
  const both = [first, second];
  if (!both.some(isEmpty) && both.some((square) => firesWhenSwapped(rules, square))) return true;
  return rules.freeSwaps || isCombo(rules, first, second) || makesMatch(table, first, second);
}

/** Taps, and swaps with the upper or left cell first; combos that have a centre in both orders. */
export function legalMoves(table: Table): string[] {
  const { board, rules } = table;
  const moves: string[] = [];
  for (const first of everySquare(board)) {
    if (rules.tapToFire && isArmed(rules, first)) moves.push(nameOf(first));
    for (const second of [board[first.row][first.column + 1], board[first.row + 1]?.[first.column]]) {
      if (!second || !isLegal(table, first, second)) continue;
      moves.push(`${nameOf(first)}-${nameOf(second)}`);
      const area = comboOf(rules, first, second)?.area;
      if (area && !area.board && isCombo(rules, first, second)) moves.push(`${nameOf(second)}-${nameOf(first)}`);
    }
  }
  return moves;
}
