import { blockerOf, countdownOf, everySquare, isPlainGem, neighboursOf, type Square, squareNamed } from './board.js';
import type { NamedBlocker } from './rules.js';
import type { World } from './world.js';

export function turnBelts({ board, level }: World): void {
  for (const names of level.belts ?? []) {
    const squares = names.map((name) => squareNamed(board, name));
    const loads = squares.map(({ text, cover }) => ({ text, cover }));
    for (const [index, square] of squares.entries()) Object.assign(square, loads.at(index - 1));
  }
}

/** Grows a blocker by one cell, if anything spreads it and there is room. */
export function spread({ board, rules, flow, chance }: World, { name, symbol }: NamedBlocker): void {
  const spreadsIt = (square: Square): boolean => !square.cover && blockerOf(rules, square)?.kind.spreads === name;
  const allowed = everySquare(board)
    .filter(isPlainGem)
    .filter((gem) => neighboursOf(board, gem).some((other) => spreadsIt(other) && !flow.hasWall(gem, other)));
  if (allowed.length > 0) chance.overgrown(name, allowed).text = symbol as string;
}

export function tick({ board }: World): void {
  for (const square of everySquare(board)) {
    const count = countdownOf(square);
    if (count !== null) square.text = `${square.text[0]}(${count - 1})`;
  }
}
