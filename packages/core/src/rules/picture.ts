/** A cell of a picture as [columns to the right, rows down]. */
export type Offset = readonly [number, number];

export function pictureCells(picture: readonly string[]): Offset[] {
  return picture.flatMap((line, row) =>
    [...line].flatMap((mark, column): Offset[] => (mark === '#' ? [[column, row]] : [])),
  );
}

function movedToOrigin(cells: readonly Offset[]): Offset[] {
  const left = Math.min(...cells.map(([column]) => column));
  const top = Math.min(...cells.map(([, row]) => row));
  return cells.map(([column, row]): Offset => [column - left, row - top]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** Every distinct rotation and reflection of a picture. */
export function orientations(picture: readonly string[]): Offset[][] {
  const found = new Map<string, Offset[]>();
  let cells = pictureCells(picture);
  for (let turn = 0; turn < 4; turn++) {
    cells = cells.map(([column, row]) => [-row, column]);
    for (const variant of [cells, cells.map(([column, row]): Offset => [-column, row])].map(movedToOrigin)) {
      found.set(variant.join(' '), variant);
    }
  }
  return [...found.values()];
}
