import { act } from './actions.js';
import {
  blockerOf,
  countdownOf,
  everySquare,
  isPlainGem,
  neighboursOf,
  type Square,
  squareNamed,
  textOf,
  wrapOf,
} from './board.js';
import type { NamedBlocker } from './rules.js';
import { cellsOnTop, everyThing, isParted } from './things.js';
import type { World } from './world.js';

export function turnBelts({ board, level }: World): void {
  for (const names of level.belts ?? []) {
    const squares = names.map((name) => squareNamed(board, name));
    const loads = squares.map(({ text, covers, coat }) => ({ text, covers, coat }));
    for (const [index, square] of squares.entries()) Object.assign(square, loads.at(index - 1));
  }
}

/** Counts a move in which these rows lost layers, and returns the rows whose patience has run out. */
export function countIdleMove({ rules, idleMoves }: World, broken: readonly string[]): NamedBlocker[] {
  return rules.blockers.filter(({ name, patience = 1 }) => {
    const idle = broken.includes(name) ? 0 : (idleMoves[name] ?? 0) + 1;
    idleMoves[name] = idle % patience;
    return idle === patience;
  });
}

/** Grows a blocker by one cell, if anything spreads it and there is room. */
export function spread(world: World, kind: NamedBlocker): void {
  const { board, rules, chance } = world;
  const spreadsIt = (square: Square): boolean =>
    !wrapOf(square) && blockerOf(rules, square)?.kind.spreads === kind.name;
  if (!rules.blockers.some(({ spreads }) => spreads === kind.name)) return;
  const allowed = everySquare(board)
    .filter(isPlainGem)
    .filter((gem) => neighboursOf(board, gem).some((other) => spreadsIt(other) && !isParted(world, gem, other)));
  if (allowed.length > 0) chance.overgrown(kind.name, allowed).text = textOf({ kind, layers: 1 });
}

export function actIdly(world: World, kind: NamedBlocker): void {
  if (!kind.onIdle) return;
  const bare = everyThing(world).filter(
    (thing) => thing.kind === kind && cellsOnTop(world, thing).length === thing.squares.length,
  );
  for (const { squares } of bare) act(world, { name: kind.name, squares }, kind.onIdle);
}

export function tick({ board }: World): void {
  for (const square of everySquare(board)) {
    const count = countdownOf(square);
    if (count !== null) square.text = `${square.text[0]}(${count - 1})`;
  }
}
