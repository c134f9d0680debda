import { cellOf, positionOf, wallsOf } from '../compile/cells.js';
import { Event } from '../engine/events.js';
import { outside } from '../engine/host.js';
import { tileAt } from '../kernel/display/cells.js';
import { describeMatches } from '../kernel/display/matches.js';
import type { LevelRunner } from '../kernel/level-runner.js';
import { positionsOf } from '../level/grid.js';
import { distanceOf, inReadingOrder, type Position } from '../level/position.js';
import type { BlockerTile, Layered } from '../level/tile.js';
import { applyStep } from './apply-step.js';
import { type Board, type Cell, lookOf, type Piece } from './board.js';
import { freeze } from './freeze.js';
import { readGoals } from './goals.js';
import { traceLanding } from './landing.js';
import type { BlockerHit, FireCause, GoalProgress, PieceMove, PlacedPiece, Step } from './step.js';

/** The pieces on display, and the id that the next one gets. */
export interface Display {
  readonly board: Board;
  readonly nextId: number;
}

/** Turns the engine's events during `play` into steps, following the pieces to keep their ids. */
export function recordSteps(
  runner: LevelRunner,
  { board, nextId }: Display,
  goalsAtStart: readonly GoalProgress[],
  play: () => void,
): [Display, Step[]] {
  const { level } = runner;
  const { kinds, shapes, rows } = runner.tables;
  const steps: Step[] = [];
  let hits: BlockerHit[] = [];
  // What first hit each cell in this round, and what is taken to have hit any other.
  const causes = new Map<number, FireCause>();
  let otherCause: FireCause = 'blast';
  // What each gem that a rainbow converted has fired as.
  const firedAs = new Map<number, string>();

  function add(step: Step | false): void {
    if (!step) return;
    steps.push(freeze(step));
    board = applyStep(board, step);
  }

  /** Event says what the numbers are. */
  function stepOf(event: Event, a: number, b: number, c: number, d: number): Step | false {
    const at = positionOf(a);
    switch (event) {
      case Event.Swapped: {
        const to = positionOf(b);
        const ways = [at, to].flatMap((from) => (cellAt(from).piece ? moveOf(from, from === at ? to : at) : []));
        return { type: 'swap', from: at, to, moves: ways };
      }
      case Event.Tapped:
        causes.set(a, 'tap');
        return { type: 'tap', at };
      case Event.Matched: {
        const matches = describeMatches(runner);
        for (const { cells } of matches) blame(cells, 'match');
        return matches.length > 0 && { type: 'match', round: a, matches };
      }
      case Event.Combined: {
        const area = cellsIn(c);
        blame(area, 'combo');
        return { type: 'combo', at, pieces: [placedAt(at), placedAt(positionOf(b))], area };
      }
      case Event.Fired: {
        const placed = placedAt(at);
        const cause = placed.piece.kind === 'litBomb' ? 'fuse' : (causes.get(a) ?? otherCause);
        firedAs.set(a, kinds[b]);
        return { type: 'fire', ...placed, special: kinds[b], area: cellsIn(c), cause };
      }
      case Event.Sought: {
        const placed = placedAt(at);
        const special = placed.piece.special ?? (firedAs.get(a) as string);
        return {
          type: 'seek',
          ...placed,
          special,
          to: positionOf(b),
          carries: kinds[d] ?? null,
          area: cellsIn(c),
        };
      }
      case Event.Hit:
        for (const cell of cellsIn(a)) hits.push(hitOn(cell, rows[b]?.name));
        return false;
      case Event.Painted: {
        const cells = cellsIn(a);
        addHits();
        return cells.length > 0 && { type: 'paint', cells };
      }
      case Event.Cleared: {
        addHits();
        causes.clear();
        const score = runner.score(runner.working);
        return {
          type: 'clear',
          round: b,
          pieces: piecesIn(a),
          points: c * d,
          multiplier: d,
          score,
          goals: goals(),
        };
      }
      case Event.Created:
        return { type: 'create', piece: pieceNowAt(at, nextId++), at, shape: shapes[b] ?? 'litBomb' };
      case Event.Landed:
        return land();
      case Event.Slid:
        return { type: 'slide', moves: [moveOf(at, positionOf(b))] };
      case Event.Delivered:
        return { type: 'deliver', pieces: runner.memory.cellsIn(a).map(placedAt), goals: goals() };
      case Event.Shuffled:
        return { type: 'shuffle', moves: traceShuffle() };
      case Event.Shifted: {
        const wayOf = (from: Position, index: number, belt: readonly Position[]): Omit<PieceMove, 'id'> => ({
          from,
          to: belt[(index + 1) % belt.length],
        });
        return { type: 'shift', moves: level.belts.flatMap((belt) => belt.map(wayOf)) };
      }
      case Event.Spread:
        return spreadTo(at, cellsIn(b));
      case Event.Ticked:
      case Event.Transformed: {
        const pieces = piecesIn(a).map(({ at, piece }) => ({ piece: pieceNowAt(at, piece.id), at }));
        return pieces.length > 0 && { type: event === Event.Ticked ? 'tick' : 'transform', pieces };
      }
      case Event.Finale:
        otherCause = 'finale';
        return { type: 'finale', moves: a, points: a * b, score: runner.score(runner.working) };
    }
  }

  function blame(cells: readonly Position[], cause: FireCause): void {
    for (const at of cells) if (!causes.has(cellOf(at))) causes.set(cellOf(at), cause);
  }

  /** With no name, it is the jelly that is hit. */
  function hitOn(at: Position, name?: string): BlockerHit {
    const { jelly, cover, blocker, piece } = cellAt(at);
    const layers = name ? ((cover ?? blocker ?? (piece as Piece).blocker) as Layered).layers : jelly;
    return { blocker: name ?? 'jelly', at, left: layers - 1 };
  }

  function addHits(): void {
    if (hits.length > 0) add({ type: 'hit', hits: hits.sort((a, b) => inReadingOrder(a.at, b.at)) });
    hits = [];
  }

  function land(): Step | false {
    const { falls, entries } = traceLanding(runner, board);
    const moves = falls.map((way) => ({ id: placedAt(way.from).piece.id, ...way }));
    if (moves.length > 0) add({ type: 'fall', moves });
    const pieces = entries.map(({ from, to, via }) => ({
      piece: pieceNowAt(to, nextId++),
      at: to,
      from,
      ...(via && { via }),
    }));
    return pieces.length > 0 && { type: 'spawn', pieces };
  }

  function spreadTo(at: Position, spreaders: readonly Position[]): Step {
    const tile = tileAt(runner, at);
    const isWalled = wallsOf(level);
    const from = spreaders.find(
      (each) => distanceOf(each, at) === 1 && !isWalled(cellOf(each), cellOf(at)),
    ) as Position;
    const piece = lookOf(tile, level.rules.blockers) && pieceNowAt(at, nextId++);
    return { type: 'spread', blocker: (tile as BlockerTile).blocker, from, at, piece, goals: goals() };
  }

  /** Like gems are interchangeable, so any pairing of the old places with the new ones is true. */
  function traceShuffle(): PieceMove[] {
    const colorBefore = (at: Position): unknown => cellAt(at).piece?.color;
    const colorAfter = (at: Position): unknown => pieceNowAt(at, 0).color;
    const changed = positionsOf(board).filter((at) => cellAt(at)?.piece && colorBefore(at) !== colorAfter(at));
    const unfilled = [...changed];
    return changed.map((from) => {
      const place = unfilled.findIndex((at) => colorAfter(at) === colorBefore(from));
      return moveOf(from, unfilled.splice(place, 1)[0]);
    });
  }

  function goals(): GoalProgress[] {
    return readGoals(runner, goalsAtStart);
  }

  function cellsIn(plane: number): Position[] {
    return runner.memory.cellsIn(plane).sort(inReadingOrder);
  }

  function piecesIn(plane: number): PlacedPiece[] {
    return cellsIn(plane).map(placedAt);
  }

  function cellAt({ row, column }: Position): Cell {
    return board[row][column] as Cell;
  }

  function placedAt(at: Position): PlacedPiece {
    return { piece: cellAt(at).piece as Piece, at };
  }

  function moveOf(from: Position, to: Position): PieceMove {
    return { id: placedAt(from).piece.id, from, to };
  }

  /** The piece that the engine has in a cell, which the steps have yet to show. */
  function pieceNowAt(at: Position, id: number): Piece {
    return { id, ...(lookOf(tileAt(runner, at), level.rules.blockers) as Omit<Piece, 'id'>) };
  }

  outside.recorder = (event, a, b, c, d) => add(stepOf(event, a, b, c, d));
  try {
    play();
  } finally {
    outside.recorder = null;
  }
  return [{ board, nextId }, steps];
}
