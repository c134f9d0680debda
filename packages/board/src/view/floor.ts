import type { Grid } from '@gemfall/core';

/** An SVG path, in units of a cell. Its joins should be round. */
export interface FloorPath {
  readonly d: string;
  /** For both its fill and its stroke. */
  readonly color: string;
  readonly strokeWidth: number;
}

/** The frame and chequered cells of a board with null for each hole, lowest first. The frame spills outside the cells. */
export function floorPaths(cells: Grid<unknown>): FloorPath[] {
  const squares = (inset: number, parity?: number, drop = 0): string =>
    cells
      .flatMap((line, row) =>
        line.map((cell, column) => {
          if (cell === null || (parity !== undefined && (row + column) % 2 !== parity)) return '';
          const side = 1 - 2 * inset;
          return `M${column + inset} ${row + inset + drop}h${side}v${side}h${-side}z`;
        }),
      )
      .join('');
  return [
    { d: squares(0, undefined, 0.09), color: 'var(--gemfall-shadow, #150e3a55)', strokeWidth: 0.3 },
    { d: squares(0), color: 'var(--gemfall-rim, #8f7cf0)', strokeWidth: 0.3 },
    { d: squares(0), color: 'var(--gemfall-floor, #2c2070)', strokeWidth: 0.18 },
    { d: squares(0.125, 0), color: 'var(--gemfall-cell-a, #41338f)', strokeWidth: 0.22 },
    { d: squares(0.125, 1), color: 'var(--gemfall-cell-b, #372a7e)', strokeWidth: 0.22 },
  ];
}
