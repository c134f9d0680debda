import type { Grid } from '@gemfall/core';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { TileArt } from '../../art/art.js';
import { Floor } from '../../art/floor.js';
import type { Draft } from '../draft/draft.js';
import { cellAt, type DrawnCell, positionsOf } from '../draft/paint.js';

export const sizeStyle = ({ width, height }: Draft): CSSProperties =>
  ({ '--columns': width, '--rows': height }) as CSSProperties;

const outlineOf = ({ board }: Draft): Grid<true | null> =>
  board.map((cells) => cells.map((cell) => cell !== '_' || null));

/** Its pictures are long strings, and a stroke changes only a few cells of hundreds. */
const CellArt = memo<DrawnCell>(TileArt, (before, after) => JSON.stringify(before) === JSON.stringify(after));

/** A picture of a draft as it is drawn, before any random gem is dealt. */
export function Drawing({ draft }: { draft: Draft }): ReactNode {
  return (
    <span className="drawing" style={sizeStyle(draft)} aria-hidden="true">
      <Floor cells={outlineOf(draft)} />
      {positionsOf(draft)
        .flat()
        .map((at) => (
          <CellArt key={`${at.row} ${at.column}`} {...cellAt(draft, at)} />
        ))}
    </span>
  );
}
