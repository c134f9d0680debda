import { floorPaths } from '@gemfall/board';
import type { Grid } from '@gemfall/core';
import { memo, type ReactNode } from 'react';

/** The frame and chequered cells of a board with null for each hole. The frame spills a little outside its box. */
export const Floor = memo(function Floor({ cells }: { cells: Grid<unknown> }): ReactNode {
  return (
    <svg className="floor" viewBox={`0 0 ${cells[0].length} ${cells.length}`} strokeLinejoin="round" aria-hidden="true">
      {floorPaths(cells).map(({ d, color, strokeWidth }) => (
        <path key={color} d={d} fill={color} stroke={color} strokeWidth={strokeWidth} />
      ))}
    </svg>
  );
});
