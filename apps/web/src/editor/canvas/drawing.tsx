import './drawing.css';
import { createArt, type Fitting, fittingsOf, type Picture, type Art as Pictures } from '@gemfall/board';
import type { Grid } from '@gemfall/core';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { Art } from '../../art/art.js';
import { Floor } from '../../art/floor.js';
import { SKIN } from '../../art/skin.js';
import { BARE_CELL, cellsOf, type DrawnCell, withLayer } from '../draft/cells.js';
import type { Draft } from '../draft/draft.js';
import { isWithin } from '../draft/groups.js';

export const sizeStyle = ({ width, height }: Draft): CSSProperties =>
  ({ '--columns': width, '--rows': height }) as CSSProperties;

/** The board's pictures, with stand-ins for the draft's own blockers. */
export const artOf = ({ rules }: Draft): Pictures => createArt(SKIN, rules);

export function cellPictures(art: Pictures, { tile, stack, jelly, painted }: DrawnCell): Picture[] {
  const [ground] = jelly > 0 ? art.blocker({ name: 'jelly', layers: jelly }) : [];
  const under = [...(painted ? art.part('paint') : []), ...(ground ? [ground] : [])];
  const over = stack.map((layered, index) => art.blocker(layered, stack.length - 1 - index));
  const count = jelly > 0 ? art.overJelly(jelly, stack.length > 0 || tile.kind === 'blocker') : [];
  return [
    ...under,
    ...art.tile(tile, stack.length),
    ...over.map(([body]) => body),
    ...over.flatMap((pictures) => pictures.slice(1)),
    ...count,
  ];
}

/** The cells, less what their groups draw. Jelly under a fixed group shows by its rim alone. */
function ungroupedCells(draft: Draft, art: Pictures): Picture[][] {
  return cellsOf(draft).flatMap((line, row) =>
    line.map((cell, column) => {
      const rows = draft.groups.filter((group) => isWithin(group, { row, column })).map(({ blocker }) => blocker);
      const rest = rows.reduce((bare, name) => withLayer(bare, name, 0), cell);
      if (cell.tile.kind !== 'blocker' || !rows.includes(cell.tile.blocker)) return cellPictures(art, rest);
      const covers = cellPictures(art, { ...BARE_CELL, tile: { kind: 'empty' }, stack: rest.stack });
      return [...covers, ...(cell.jelly > 0 ? art.overJelly(cell.jelly, true) : [])];
    }),
  );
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
  return fittings.map(({ row, column, turn = 0, scale, width = 1, height = 1, pictures }, index) => (
    <span
      // biome-ignore lint/suspicious/noArrayIndexKey: several can share a place, and they hold no state
      key={index}
      className="fitting"
      style={
        {
          '--row': row,
          '--column': column,
          '--wide': width,
          '--tall': height,
          rotate: `${turn}rad`,
          scale,
        } as CSSProperties
      }
    >
      <SteadyArt pictures={pictures} />
    </span>
  ));
}

/** A picture of a draft as it is drawn, before any random gem is dealt. */
export function Drawing({ draft }: { draft: Draft }): ReactNode {
  const art = artOf(draft);
  const groups = draft.groups.map((group) => ({
    isFixed: draft.rules.blockers[group.blocker].place === 'fixed',
    parts: art.group(group),
  }));
  const fittings = [
    ...groups.map(({ isFixed, parts }) => ({ ...parts[0], isUnder: isFixed })),
    ...fittingsOf(draft, art),
    ...draft.edges.flatMap((edge) => art.edge(edge)),
    ...groups.flatMap(({ parts }) => parts.slice(1)),
  ];
  return (
    <span className="drawing" style={sizeStyle(draft)} aria-hidden="true">
      <Floor cells={outlineOf(draft)} />
      <Fittings fittings={fittings.filter(({ isUnder }) => isUnder)} />
      {ungroupedCells(draft, art).map((pictures, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a cell is its place
        <SteadyArt key={place} pictures={pictures} />
      ))}
      <Fittings fittings={fittings.filter(({ isUnder }) => !isUnder)} />
    </span>
  );
}
