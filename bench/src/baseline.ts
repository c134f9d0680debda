// The yardstick: 8x8, six colours and plain rules as one would first write them. A move is listing the legal swaps
// by trying each, choosing one at random, and resolving its cascade.
const SIDE = 8;
const COLOR_COUNT = 6;
const EMPTY = -1;

type Cell = readonly [row: number, column: number];

const grid: number[][] = Array.from({ length: SIDE }, () => new Array(SIDE).fill(EMPTY));
const randomBelow = (limit: number): number => Math.floor(Math.random() * limit);

function isMatched(row: number, column: number): boolean {
  const color = grid[row][column];
  let left = column;
  let right = column;
  let top = row;
  let bottom = row;
  while (left > 0 && grid[row][left - 1] === color) left--;
  while (right < SIDE - 1 && grid[row][right + 1] === color) right++;
  while (top > 0 && grid[top - 1][column] === color) top--;
  while (bottom < SIDE - 1 && grid[bottom + 1][column] === color) bottom++;
  return right - left >= 2 || bottom - top >= 2;
}

function exchange(row: number, column: number, otherRow: number, otherColumn: number): void {
  const held = grid[row][column];
  grid[row][column] = grid[otherRow][otherColumn];
  grid[otherRow][otherColumn] = held;
}

function listSwaps(): [Cell, Cell][] {
  const swaps: [Cell, Cell][] = [];
  const consider = (row: number, column: number, otherRow: number, otherColumn: number): void => {
    exchange(row, column, otherRow, otherColumn);
    if (isMatched(row, column) || isMatched(otherRow, otherColumn))
      swaps.push([
        [row, column],
        [otherRow, otherColumn],
      ]);
    exchange(row, column, otherRow, otherColumn);
  };
  for (let row = 0; row < SIDE; row++) {
    for (let column = 0; column < SIDE; column++) {
      if (column + 1 < SIDE) consider(row, column, row, column + 1);
      if (row + 1 < SIDE) consider(row, column, row + 1, column);
    }
  }
  return swaps;
}

function clearMatches(): boolean {
  const matched: Cell[] = [];
  for (let line = 0; line < SIDE; line++) {
    for (let at = 1; at < SIDE - 1; at++) {
      if (grid[line][at - 1] === grid[line][at] && grid[line][at] === grid[line][at + 1])
        matched.push([line, at - 1], [line, at], [line, at + 1]);
      if (grid[at - 1][line] === grid[at][line] && grid[at][line] === grid[at + 1][line])
        matched.push([at - 1, line], [at, line], [at + 1, line]);
    }
  }
  for (const [row, column] of matched) grid[row][column] = EMPTY;
  return matched.length > 0;
}

function refill(): void {
  for (let column = 0; column < SIDE; column++) {
    let source = SIDE - 1;
    for (let row = SIDE - 1; row >= 0; row--) {
      while (source >= 0 && grid[source][column] === EMPTY) source--;
      grid[row][column] = source >= 0 ? grid[source--][column] : randomBelow(COLOR_COUNT);
    }
  }
}

function dealAfresh(): void {
  for (const row of grid) row.fill(EMPTY);
  do refill();
  while (clearMatches());
}

function playMoves(count: number): void {
  for (let played = 0; played < count; ) {
    const swaps = listSwaps();
    if (swaps.length === 0) {
      dealAfresh();
      continue;
    }
    const [from, to] = swaps[randomBelow(swaps.length)];
    exchange(from[0], from[1], to[0], to[1]);
    while (clearMatches()) refill();
    played++;
  }
}

const MOVES_TIMED = 30_000;

/** Moves a second. Call it beside each measurement, since a machine's speed drifts. */
export function baselineRate(): number {
  dealAfresh();
  const seconds = Array.from({ length: 3 }, () => {
    const start = performance.now();
    playMoves(MOVES_TIMED);
    return (performance.now() - start) / 1000;
  });
  return MOVES_TIMED / Math.min(...seconds);
}
