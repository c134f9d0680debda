import { act } from './actions.js';
import { Blasts, type ComboCells } from './blasts.js';
import { asSpecial, everySquare, isClearable, LIT_BOMB, type Square, specialOf } from './board.js';
import { Losses } from './losses.js';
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
  for (const { actor, area } of world.waiting.splice(0)) blasts.burst(actor, area);
  if (combo) blasts.combine(combo);
  blasts.fireAll();

  const leftBehind = new Map(rules.doubleBombs ? blasts.bombs.map((square) => [square, LIT_BOMB]) : []);
  for (const match of rules.specials ? matches : []) {
    const [reward, square] = [rewardOf(match, rules), placeOfReward(match, swapped)];
    if (reward && square) leftBehind.set(square, asSpecial(square, specialNamed(rules, reward)));
  }

  const runs = matches.flatMap((match) => match.runs);
  let points = runs.reduce((sum, run) => sum + 30 * (run.length - 2), 0);
  const losses = new Losses(world, reach);
  const hit = everySquare(board).filter((square) => reach.isHit(square));
  const cleared = hit.filter(isClearable).map((square) => ({ square, special: specialOf(rules, square) }));
  for (const square of hit.filter((each) => blastTakesJelly(world, each))) {
    square.jelly--;
    world.broken.push('jelly');
  }
  for (const { square } of cleared) {
    world.cleared.push(square.text);
    if (!runs.some((run) => run.includes(square))) points += 10;
    square.text = leftBehind.get(square) ?? '.';
    square.painted ||= reach.wet.has(square);
  }
  losses.take();

  const order = everySquare(board);
  const hitInOrder = losses.hit.toSorted((a, b) => order.indexOf(a.squares[0]) - order.indexOf(b.squares[0]));
  for (const { name, onHit = [], onBreak = [] } of rules.blockers) {
    for (const { squares, layers } of hitInOrder.filter(({ kind }) => kind.name === name))
      act(world, { name, squares }, layers > 0 ? onHit : [...onHit, ...onBreak]);
  }
  for (const { name, onBreak } of rules.effects) {
    for (const { square } of cleared.filter(({ special }) => special?.name === name))
      act(world, { name, squares: [square] }, onBreak);
  }
  return points;
}
