import type { Thing, Tile } from '@gemfall/core';
import type { FullKernel, State } from '@gemfall/core/internal';
import type { CellMap } from './cell-map.js';
import { type Finding, findingAt } from './finding.js';

/** On one deal, a piece's place may be taken by its like. */
const DEALS = 6;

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

/** Whether a cell of the opening shows what was drawn there, with any colour for a `?`. */
function isAsDrawn(drawn: Tile, dealt: Thing | undefined): boolean {
  const { kind, ...parts } = drawn;
  if (kind === 'empty' || kind === 'hole') return true;
  const shown: Record<string, unknown> = { ...dealt };
  return (
    (kind === 'random' || kind === shown.kind) && Object.entries(parts).every(([key, part]) => shown[key] === part)
  );
}

/** Finds drawn pieces that slide, pass through a portal or leave by an exit before move 1. */
export function checkDrawing(map: CellMap, kernel: FullKernel): Finding[] {
  if (!map.tiles.some(({ kind }) => kind === 'empty' || kind === 'ingredient')) return [];
  const opening = kernel.createState();
  const moved = new Set<number>();
  for (let deal = 0; deal < DEALS; deal++) {
    kernel.start(opening, deal);
    if (kernel.lastTurn.shuffled) continue;
    const dealt = kernel.rows(opening).flatMap((row) => row.split(' '));
    for (const cell of map.cells) if (!isAsDrawn(map.tiles[cell], map.parse(dealt[cell]))) moved.add(cell);
  }
  const text = 'the board settles before move 1, and these pieces leave the cells that they are drawn in';
  return moved.size > 0 ? [findingAt(map, [...moved], 'drawn-slide', false, text)] : [];
}
