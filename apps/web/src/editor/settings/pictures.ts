// Pictures of `#` and `.`, as areas and shapes are written.

/** Pads a picture with odd sides to a square round the same centre. */
export function centred(picture: readonly string[], side: number): string[] {
  const top = (side - picture.length) >> 1;
  return Array.from({ length: side }, (_, row) => {
    const line = picture[row - top] ?? '.';
    return line.padStart((side + line.length) / 2, '.').padEnd(side, '.');
  });
}

export const toggled = (picture: readonly string[], row: number, column: number): string[] =>
  picture.with(row, [...picture[row]].with(column, picture[row][column] === '#' ? '.' : '#').join(''));

/** Drops the empty rim, and as much from each side if the centre must stay. A shape keeps its top left corner still. */
export function trimmed(picture: readonly string[], keepsCentre: boolean): string[] {
  const marked = picture.filter((line) => line.includes('#'));
  if (marked.length === 0) return [];
  const top = picture.findIndex((line) => line.includes('#'));
  const bottom = picture.length - 1 - picture.findLastIndex((line) => line.includes('#'));
  const left = Math.min(...marked.map((line) => line.indexOf('#')));
  const right = Math.min(...marked.map((line) => line.length - 1 - line.lastIndexOf('#')));
  const [rows, columns] = [Math.min(top, bottom), Math.min(left, right)];
  return keepsCentre
    ? picture.slice(rows, picture.length - rows).map((line) => line.slice(columns, line.length - columns))
    : picture.slice(0, picture.length - bottom).map((line) => line.slice(0, line.length - right));
}
