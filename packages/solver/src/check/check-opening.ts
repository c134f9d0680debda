import type { FullKernel, State } from '@gemfall/core/internal';
import type { CellMap } from './cell-map.js';
import { type Finding, findingAt } from './finding.js';

/** `opening` must be the position that the kernel has just dealt. */
export function checkOpening(map: CellMap, kernel: FullKernel, opening: State): Finding[] {
  const gems = map.cells.filter((cell) => map.hasGem(cell));
  const report = (isError: boolean, text: string): Finding[] => [
    findingAt(map, gems, 'no-opening-move', isError, text),
  ];
  if (kernel.isWon(opening)) return [];
  if (map.level.moves === 0) return [findingAt(map, [], 'no-opening-move', true, 'the move limit is 0')];
  if (kernel.lastTurn.shuffled) return report(false, 'the board has no move, so these gems are shuffled before move 1');
  const hasMove = kernel.listMoves(opening, kernel.createMoveList()) > 0;
  return hasMove ? [] : report(true, 'there is no opening move among these gems');
}
