import './drawing.css';
import { createArt, type Fitting, fittingsOf, type Picture, type Art as Pictures } from '@gemfall/board';
import type { Grid } from '@gemfall/core';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { Art } from '../../art/art.js';
import { Floor } from '../../art/floor.js';
import { SKIN } from '../../art/skin.js';
import { cellsOf, type DrawnCell } from '../draft/cells.js';
import type { Draft } from '../draft/draft.js';

export const sizeStyle = ({ width, height }: Draft): CSSProperties =>
  ({ '--columns': width, '--rows': height }) as CSSProperties;

/** The board's pictures, with stand-ins for the draft's own blockers. */
export const artOf = ({ rules }: Draft): Pictures => createArt(SKIN, rules.blockers);

export function cellPictures(art: Pictures, { tile, cover, jelly, painted }: DrawnCell): Picture[] {
  const [ground] = jelly > 0 ? art.blocker({ name: 'jelly', layers: jelly }) : [];
  const under = [...(painted ? art.part('paint') : []), ...(ground ? [ground] : [])];
  const count = jelly > 0 ? art.overJelly(jelly, cover !== null || tile.kind === 'blocker') : [];
  return [...under, ...art.tile(tile), ...(cover ? art.blocker(cover) : []), ...count];
}

const outlineOf = ({ board }: Draft): Grid<true | null> =>
  board.map((cells) => cells.map((cell) => cell !== '_' || null));

/** Pictures are long strings, and a stroke changes only a few cells of hundreds. */
const SteadyArt = memo(
  Art,
  ({ pictures: before }, { pictures: after }) =>
    before.length === after.length && before.every((picture, index) => picture === after[index]),
);

function Fittings({ fittings }: { fittings: readonly Fitting[] }): ReactNode {
  return fittings.map(({ row, column, turn = 0, scale, pictures }, index) => (
    <span
      // biome-ignore lint/suspicious/noArrayIndexKey: several can share a place, and they hold no state
      key={index}
      className="fitting"
      style={{ translate: `${column * 100}% ${row * 100}%`, rotate: `${turn}rad`, scale }}
    >
      <SteadyArt pictures={pictures} />
    </span>
  ));
}

/** A picture of a draft as it is drawn, before any random gem is dealt. */
export function Drawing({ draft }: { draft: Draft }): ReactNode {
  const art = artOf(draft);
  const fittings = fittingsOf(draft, art);
  return (
    <span className="drawing" style={sizeStyle(draft)} aria-hidden="true">
      <Floor cells={outlineOf(draft)} />
      <Fittings fittings={fittings.filter(({ isUnder }) => isUnder)} />
      {cellsOf(draft)
        .flat()
        .map((cell, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a cell is its place
          <SteadyArt key={place} pictures={cellPictures(art, cell)} />
        ))}
      <Fittings fittings={fittings.filter(({ isUnder }) => !isUnder)} />
    </span>
  );
}
