import { dealsAfresh } from '@gemfall/core';
import type { FullKernel, State } from '@gemfall/core/internal';
import type { CellMap } from './cell-map.js';
import { type Finding, findingAt } from './finding.js';

const OTHER_DEALS = Array.from({ length: 32 }, (_, index) => index + 1);

/** `opening` must be the position that the kernel has just dealt. */
export function checkOpening(map: CellMap, kernel: FullKernel, opening: State): Finding[] {
  const gems = map.cells.filter((cell) => map.hasGem(cell));
  const report = (isError: boolean, text: string): Finding[] => [
    findingAt(map, gems, 'no-opening-move', isError, text),
  ];
  if (kernel.isWon(opening)) return [];
  if (map.level.moves === 0) return [findingAt(map, [], 'no-opening-move', true, 'the move limit is 0')];
  if (kernel.lastTurn.shuffled) return report(false, 'the board has no move, so these gems are shuffled before move 1');
  const hasMove = (state: State): boolean => kernel.listMoves(state, kernel.createMoveList()) > 0;
  if (hasMove(opening)) return [];
  const other = kernel.createState();
  const opens = (seed: number): boolean => {
    kernel.start(other, seed);
    return hasMove(other) || kernel.isWon(other);
  };
  return dealsAfresh(map.level) && kernel.abilities.hasChance && OTHER_DEALS.some(opens)
    ? report(false, 'on some deals there is no opening move among these gems')
    : report(true, 'there is no opening move among these gems');
}
