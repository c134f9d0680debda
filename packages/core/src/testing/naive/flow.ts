import { everySquare, isHole, nameOf, type Square, type Squares, squareNamed } from './board.js';
import type { NaiveLevel } from './level.js';

/** Where pieces may go, whatever is on the board. */
export class NaiveFlow {
  /** In reading order. */
  readonly sources: readonly Square[];
  readonly exits: readonly Square[];
  /** Each from its upstream end. */
  readonly chutes: readonly (readonly Square[])[];
  private readonly board: Squares;
  private readonly walls: ReadonlySet<string>;
  private readonly portals: ReadonlyMap<Square, Square>;
  private readonly feeds = new Map<Square, Square>();
  private readonly slides = new Map<Square, Square[]>();

  constructor(board: Squares, level: Partial<NaiveLevel>, fallPastHoles: boolean) {
    this.board = board;
    this.walls = new Set(level.walls);
    const named = (name: string): Square => squareNamed(board, name);
    const cells = everySquare(board).filter((square) => !isHole(square));
    const columns = board[0].map((_, column) => cells.filter((square) => square.column === column));
    const portals = new Map(level.portals?.map((portal) => portal.split('-').map(named) as [Square, Square]));
    this.portals = portals;
    const ends = [...portals.values()];
    const isTop = (square: Square): boolean => columns[square.column][0] === square && !ends.includes(square);
    const isBottom = (square: Square): boolean => columns[square.column].at(-1) === square && !portals.has(square);
    this.sources = cells.filter((square) => level.sources?.includes(nameOf(square)) ?? isTop(square));
    this.exits = cells.filter((square) => level.exits?.includes(nameOf(square)) ?? isBottom(square));

    for (const square of cells) {
      const below = columns[square.column].find(({ row }) => row > square.row);
      const takesFall = below && !this.sources.includes(below) && !ends.includes(below);
      const fed = portals.get(square) ?? (takesFall && this.isOpenDrop(square, below, fallPastHoles) && below);
      if (fed) this.feeds.set(square, fed);
    }
    const fed = new Set(this.feeds.values());
    this.chutes = cells.filter((square) => !fed.has(square)).map((first) => this.downstreamFrom(first));
  }

  /** False if portals close a loop, which no level may. */
  get hasNoLoop(): boolean {
    return this.chutes.flat().length === everySquare(this.board).filter((square) => !isHole(square)).length;
  }

  hasWall(first: Square, second: Square): boolean {
    if (this.walls.size === 0) return false;
    return this.walls.has(`${nameOf(first)}-${nameOf(second)}`) || this.walls.has(`${nameOf(second)}-${nameOf(first)}`);
  }

  /** The pairs of places that a piece passes between on its way from one cell of a chute to the next. */
  linesCrossed(upper: Square, lower: Square): [Square, Square][] {
    const way = this.portals.has(upper)
      ? []
      : this.board.slice(upper.row, lower.row + 1).map((row) => row[upper.column]);
    return way.slice(1).map((square, index) => [way[index], square]);
  }

  /** The cells that may slide into one, upper left first. */
  slidesInto(target: Square): Square[] {
    const known = this.slides.get(target);
    if (known) return known;
    const reached = new Set([target]);
    // Iterating a Set also visits what is added on the way.
    for (const square of reached) {
      for (const next of [this.feeds.get(square), ...this.diagonals(square, 1)]) if (next) reached.add(next);
    }
    const allowed = this.diagonals(target, -1).filter((from) => !reached.has(from));
    this.slides.set(target, allowed);
    return allowed;
  }

  /** The cells diagonally above or below one that no wall bars. */
  private diagonals(square: Square, down: number): Square[] {
    const { board } = this;
    return [-1, 1]
      .map((right) => board[square.row + down]?.[square.column + right])
      .filter((other) => other && !isHole(other))
      .filter((other) =>
        [board[square.row][other.column], board[other.row][square.column]].some(
          (corner) => !this.hasWall(square, corner) && !this.hasWall(corner, other),
        ),
      );
  }

  private isOpenDrop(upper: Square, lower: Square, fallPastHoles: boolean): boolean {
    const way = this.board.slice(upper.row, lower.row + 1).map((squares) => squares[upper.column]);
    if (way.length > 2 && !fallPastHoles) return false;
    return way.slice(1).every((square, index) => !this.hasWall(way[index], square));
  }

  private downstreamFrom(square: Square | undefined): Square[] {
    return square ? [square, ...this.downstreamFrom(this.feeds.get(square))] : [];
  }
}
