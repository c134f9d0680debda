import type { Cell } from '@gemfall/core';
import type { Look } from '../art/pictures.js';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Such as "red", "blue row laser" or "rainbow". */
export function describePiece({ kind, color, special }: Look): string {
  const power = special?.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return kind === 'ingredient' ? 'acorn' : [color, power].filter(Boolean).join(' ');
}

/** What a screen reader says for a cell, after its name. */
export function describeCell(cell: Cell | null): string {
  if (!cell) return 'hole';
  const blocker = cell.crate > 0 ? `crate of ${counted(cell.crate, 'layer')}` : cell.stone ? 'stone' : 'empty';
  const parts = [cell.piece ? describePiece(cell.piece) : blocker];
  if (cell.locked) parts.push('locked');
  if (cell.jelly > 0) parts.push(`on ${counted(cell.jelly, 'jelly layer')}`);
  return parts.join(', ');
}
