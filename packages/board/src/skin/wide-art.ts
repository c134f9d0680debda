// Groups and edges lie in no one cell, so their pictures come with their places.
import type { Edge, Group } from '@gemfall/core';
import { counter, cracks, padlock, socket } from '../art/marks.js';
import { badge, INK } from '../art/svg.js';
import { between } from '../stage/motions.js';
import type { Art } from './art.js';
import type { BlockerArt } from './blocker-art.js';
import { type Fitting, picture, pictureOf } from './pictures.js';
import { cornerSign, groupDrawing } from './row-drawings.js';
import { entryOf, type Tables } from './skin.js';

/** Each colour that is left, with its number if there are several: in a row at the foot, or piled there in a narrow group. */
function colorSigns(
  art: Art,
  colors: NonNullable<Group['colors']>,
  { row, column, width = 1, height = 1 }: Fitting,
): Fitting[] {
  const distinct = [...new Set(colors)];
  const isNarrow = width === 1 && height > 1;
  const scale = Math.min(0.56, ((isNarrow ? height : width) - 0.1) / distinct.length);
  return distinct.flatMap((color, index) => {
    const along = (index - (distinct.length - 1) / 2) * scale;
    const at = isNarrow
      ? { row: row + along + (height - 0.1 - distinct.length * scale) / 2, column }
      : { row: row + (height - scale) / 2 - 0.06, column: column + along };
    const count = colors.filter((each) => each === color).length;
    const number = count > 1 ? [picture(`times ${count}`, () => badge(count, 50, 50, INK))] : [];
    return [
      { ...at, scale, pictures: [picture('socket', socket)] },
      { ...at, scale: 0.8 * scale, pictures: art.goal({ type: 'collect', color }) },
      { row: at.row - scale / 2, column: at.column + scale / 5, pictures: number },
    ];
  });
}

/** The object itself comes first, and then the signs on it. */
export function groupFittings(
  art: Art,
  blockers: BlockerArt,
  tables: Tables | undefined,
  { blocker: name, from, to, layers, colors, opensBy }: Group,
): Fitting[] {
  const [width, height] = [to.column - from.column + 1, to.row - from.row + 1];
  const [wide, tall] = [100 * width, 100 * height];
  const own = blockers.own({ name, layers });
  const made = own ? '' : groupDrawing(name, layers, wide, tall, tables);
  const body = { ...between(from, to, 0.5), width, height, pictures: [own ?? pictureOf(made, wide, tall)] };
  if (colors) return [body, ...colorSigns(art, colors, body)];
  const { row, column } = body;
  const isSmall = width === 1 && height === 1;
  const number = { scale: isSmall ? 0.75 : 1, pictures: [picture(`counter ${layers}`, () => counter(layers))] };
  const opener = opensBy ?? entryOf(tables?.blockers, name)?.opensBy;
  if (!opener) {
    const sign = tables && !own ? cornerSign(name, tables) : '';
    return [
      body,
      { ...from, pictures: sign ? [pictureOf(sign)] : [] },
      { ...number, row: to.row + 0.22, column: to.column + (width > 1 ? 0.05 : 0) },
    ];
  }
  const scale = height > 1 ? 1 : 0.75;
  return [
    body,
    { row: row - 0.2 * scale, column, scale, pictures: [picture('padlock', padlock)] },
    { row: row - 0.09 * scale, column, scale: 0.5 * scale, pictures: art.goal({ color: null, ...opener }) },
    { ...number, scale: 0.9 * scale, row: row + 0.38 * scale, column },
  ];
}

/** `whole` is the number of layers that it began with. It cracks as they go. */
export function edgeFittings(art: Art, { from, to, blocker: name, layers }: Edge, whole = layers): Fitting[] {
  const at = between(from, to, 0.5);
  const damage = Math.min(3, whole - layers);
  const [face, ...count] = art.blocker({ name, layers });
  const cracked = damage > 0 ? [picture(`cracks ${damage}`, () => cracks(damage))] : [];
  const isUpright = from.row === to.row;
  const number = count.length > 0 && layers > 1 ? [picture(`times ${layers}`, () => badge(layers, 50, 50, INK))] : [];
  return [
    { ...at, turn: isUpright ? Math.PI / 2 : 0, pictures: [face, ...cracked] },
    // Off the middle, which is where the first crack runs.
    { row: at.row + (isUpright ? -0.22 : 0), column: at.column + (isUpright ? 0 : 0.22), scale: 0.9, pictures: number },
  ];
}
