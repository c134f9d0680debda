import type { Grid } from '@gemfall/core';
import { memo, type ReactNode } from 'react';

/** The frame and chequered cells of a board with null for each hole. The frame spills a little outside its box. */
export const Floor = memo(function Floor({ cells }: { cells: Grid<unknown> }): ReactNode {
  const squares = (inset: number, parity?: number): string =>
    cells
      .flatMap((line, row) =>
        line.map((cell, column) => {
          if (cell === null || (parity !== undefined && (row + column) % 2 !== parity)) return '';
          const side = 1 - 2 * inset;
          return `M${column + inset} ${row + inset}h${side}v${side}h${-side}z`;
        }),
      )
      .join('');
  const whole = squares(0);
  return (
    <svg className="floor" viewBox={`0 0 ${cells[0].length} ${cells.length}`} strokeLinejoin="round" aria-hidden="true">
      <path d={whole} transform="translate(0 .09)" stroke="var(--edge)" strokeWidth=".3" />
      <path d={whole} stroke="var(--board-rim)" strokeWidth=".3" />
      <path d={whole} fill="var(--board)" stroke="var(--board)" strokeWidth=".18" />
      <path d={squares(0.125, 0)} fill="var(--cell-a)" stroke="var(--cell-a)" strokeWidth=".22" />
      <path d={squares(0.125, 1)} fill="var(--cell-b)" stroke="var(--cell-b)" strokeWidth=".22" />
    </svg>
  );
});
