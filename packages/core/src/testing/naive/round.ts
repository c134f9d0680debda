import { Blasts, type ComboCells } from './blasts.js';
import { asSpecial, everySquare, isClearable, type Layers, LIT_BOMB, type Square } from './board.js';
import { findMatches, placeOfReward, rewardOf } from './matches.js';
import { blastTakesJelly, Reach } from './reach.js';
import { specialNamed } from './rules.js';
import type { World } from './world.js';

/** What a round has besides the board's matches and lit bombs. */
export interface RoundStart {
  readonly combo?: ComboCells;
  readonly swapped?: readonly Square[];
  /** Cells hit by a tap, a booster or the finale. */
  readonly struck?: readonly Square[];
}

function takeLayer(world: World, square: Square, { kind, layers }: Layers): void {
  world.broken.push(kind.name);
  if (square.cover) square.cover = layers > 1 ? { kind, layers: layers - 1 } : null;
  else square.text = ['.', kind.symbol][layers - 1] ?? `${kind.symbol}${layers - 1}`;
}

/** One round, up to but not including the settling. Returns its points before the multiplier. */
export function playRound(world: World, { combo, swapped = [], struck = [] }: RoundStart): number {
  const { board, rules } = world;
  const matches = findMatches(board, rules);
  const reach = new Reach(world);
  for (const { cells, color } of matches) {
    for (const square of cells) reach.run.set(square, color);
    if (cells.some(({ painted }) => painted)) for (const square of cells) reach.wet.add(square);
    reach.addBeside(cells);
  }
  reach.addBlast([...struck, ...everySquare(board).filter(({ text }) => text === LIT_BOMB)], false);
  const blasts = new Blasts(world, reach);
  if (combo) blasts.combine(combo);
  blasts.fireAll();

  const leftBehind = new Map(rules.doubleBombs ? blasts.bombs.map((square) => [square, LIT_BOMB]) : []);
  for (const match of rules.specials ? matches : []) {
    const [reward, square] = [rewardOf(match, rules), placeOfReward(match, swapped)];
    if (reward && square) leftBehind.set(square, asSpecial(square, specialNamed(rules, reward)));
  }

  const runs = matches.flatMap((match) => match.runs);
  let points = runs.reduce((sum, run) => sum + 30 * (run.length - 2), 0);
  for (const square of everySquare(board)) {
    const broken = reach.breaks(square);
    if (reach.isHit(square) && blastTakesJelly(world, square)) {
      square.jelly--;
      world.broken.push('jelly');
    }
    if (broken) takeLayer(world, square, broken);
    else if (reach.isHit(square) && isClearable(square)) {
      world.cleared.push(square.text);
      if (!runs.some((run) => run.includes(square))) points += 10;
      square.text = leftBehind.get(square) ?? '.';
      square.painted ||= reach.wet.has(square);
    }
  }
  return points;
}
