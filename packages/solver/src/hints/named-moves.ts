// The moves that a hint's options name, as the kernel's numbers.
import { makeMove, parseMove } from '@gemfall/core';
import type { OpenView } from '@gemfall/core/internal';
import { optionFault } from '../work/options.js';

/** Null unless it is a swap of two neighbours on the board, or a tap: the kernel would take it for some other move. */
export function moveNamed({ kernel }: OpenView, move: string): number | null {
  const { from, to } = parseMove(move);
  const { width, height, rules } = kernel.level;
  const isOnBoard = Math.max(from.row, to.row) < height && Math.max(from.column, to.column) < width;
  const distance = Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
  return !isOnBoard || distance > 1 || (distance === 0 && !rules.tapToFire) ? null : kernel.moveOf({ from, to });
}

export const nameOfMove = ({ kernel }: OpenView, move: number): string => makeMove(kernel.swapOf(move));

export function recentMove(view: OpenView, legal: Int32Array, move: string): number {
  const found = legalMoveNamed(view, legal, move) ?? moveNamed(view, move);
  if (found === null) throw optionFault(`recent: ${move.trim()} is not a swap of two neighbours on the board`);
  return found;
}

/** The listed move that a text stands for. A swap is listed both ways round only where the order matters. */
export function legalMoveNamed(view: OpenView, legal: Int32Array, move: string): number | null {
  const found = moveNamed(view, move);
  if (found === null || legal.includes(found)) return found;
  const { from, to } = view.kernel.swapOf(found);
  const reversed = view.kernel.moveOf({ from: to, to: from });
  return legal.includes(reversed) ? reversed : null;
}

export function allowedMoves(view: OpenView, legal: Int32Array, only: readonly string[]): number[] {
  if (only.length === 0) throw optionFault('only: name at least one move');
  const moves = only.map((move) => {
    const found = legalMoveNamed(view, legal, move);
    if (found === null) throw optionFault(`only: ${move.trim()} is not a legal move here`);
    return found;
  });
  return [...new Set(moves)].sort((a, b) => a - b);
}
