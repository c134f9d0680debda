import type { Dice } from '../dice.js';
import { nameOf, neighboursOf, specialOf, squareNamed } from '../naive/board.js';
import type { NaiveGame } from '../naive/game.js';

/** Names a move in either order. Half the time it swaps or taps only specials if it can, since chance seldom would. */
export function pickMove({ swaps, board, rules }: NaiveGame, dice: Dice): string {
  const ofSpecials = swaps.filter((move) =>
    move.split('-').every((name) => specialOf(rules, squareNamed(board, name))),
  );
  const move = dice.pick(ofSpecials.length > 0 && dice.chance(0.5) ? ofSpecials : swaps);
  return dice.chance(0.5) ? move : move.split('-').reverse().join('-');
}

/** Any booster on any cell, allowed or not. */
export function pickBooster({ board, rules, movesLeft }: NaiveGame, dice: Dice): string {
  const square = dice.pick(board.flat());
  const [cell, next] = [square, dice.pick(neighboursOf(board, square)) ?? square].map(nameOf);
  const { name } = dice.pick(rules.effects);
  const moves = `moves+${1 + dice.below(3)}`;
  if (movesLeft === 0 && dice.chance(0.7)) return moves;
  return dice.pick([
    `hit@${cell}`,
    `hit@${cell}`,
    `free@${cell}-${next}`,
    `free@${cell}-${next}`,
    `${name}@${cell}`,
    `${name}@any`,
    'shuffle',
    moves,
  ]);
}
