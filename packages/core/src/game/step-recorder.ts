import { cellOf, positionOf } from '../compile/tables.js';
import { Event } from '../engine/events.js';
import type { Recorder } from '../engine/host.js';
import { distanceOf } from '../kernel/actions.js';
import { tileAt } from '../kernel/display/cells.js';
import { describeMatches } from '../kernel/display/matches.js';
import type { Machine } from '../kernel/machine.js';
import { inReadingOrder, type Position } from '../level/position.js';
import { blockerOfTile, type Layered } from '../level/tile.js';
import { applyStep } from './apply-step.js';
import { type Board, type Cell, lookOf, type Piece } from './board.js';
import { freeze } from './freeze.js';
import { readGoals } from './goals.js';
import { traceLanding } from './landing.js';
import type { BlockerHit, FireCause, GoalProgress, PieceMove, PlacedPiece, Step } from './step.js';

/** Turns the engine's events of one turn into steps, following the pieces to keep their ids. */
export class StepRecorder {
  readonly steps: Step[] = [];
  board: Board;
  nextId: number;
  private readonly machine: Machine;
  private readonly goalsAtStart: readonly GoalProgress[];
  private hits: BlockerHit[] = [];
  /** What first hit each cell in this round, and what is taken to have hit any other. */
  private readonly causes = new Map<number, FireCause>();
  private otherCause: FireCause = 'blast';
  /** What each gem that a rainbow converted has fired as. */
  private readonly firedAs = new Map<number, string>();

  constructor(machine: Machine, board: Board, nextId: number, goalsAtStart: readonly GoalProgress[]) {
    this.machine = machine;
    this.board = board;
    this.nextId = nextId;
    this.goalsAtStart = goalsAtStart;
  }

  add(step: Step): void {
    this.steps.push(freeze(step));
    this.board = applyStep(this.board, step);
  }

  /** Event says what the numbers are. */
  readonly record: Recorder = (event, a, b, c, d) => {
    const step = this.stepOf(event, a, b, c, d);
    if (step) this.add(step);
  };

  private stepOf(event: Event, a: number, b: number, c: number, d: number): Step | false {
    const { machine } = this;
    const { kinds, shapes, rows } = machine.tables;
    const at = positionOf(a);
    switch (event) {
      case Event.Swapped: {
        const to = positionOf(b);
        const ways = [at, to].flatMap((from) =>
          this.cellAt(from).piece ? this.moveOf(from, from === at ? to : at) : [],
        );
        return { type: 'swap', from: at, to, moves: ways };
      }
      case Event.Tapped:
        this.causes.set(a, 'tap');
        return { type: 'tap', at };
      case Event.Matched: {
        const matches = describeMatches(machine);
        for (const { cells } of matches) this.blame(cells, 'match');
        return matches.length > 0 && { type: 'match', round: a, matches };
      }
      case Event.Combined: {
        const area = this.cellsIn(c);
        this.blame(area, 'combo');
        return { type: 'combo', at, pieces: [this.placedAt(at), this.placedAt(positionOf(b))], area };
      }
      case Event.Fired: {
        const placed = this.placedAt(at);
        const cause = placed.piece.kind === 'litBomb' ? 'fuse' : (this.causes.get(a) ?? this.otherCause);
        this.firedAs.set(a, kinds[b]);
        return { type: 'fire', ...placed, special: kinds[b], area: this.cellsIn(c), cause };
      }
      case Event.Sought: {
        const placed = this.placedAt(at);
        const special = placed.piece.special ?? (this.firedAs.get(a) as string);
        return {
          type: 'seek',
          ...placed,
          special,
          to: positionOf(b),
          carries: kinds[d] ?? null,
          area: this.cellsIn(c),
        };
      }
      case Event.Hit:
        for (const cell of this.cellsIn(a)) this.hits.push(this.hitOn(cell, rows[b]?.name));
        return false;
      case Event.Painted: {
        const cells = this.cellsIn(a);
        this.addHits();
        return cells.length > 0 && { type: 'paint', cells };
      }
      case Event.Cleared: {
        this.addHits();
        this.causes.clear();
        const score = machine.score(machine.working);
        return {
          type: 'clear',
          round: b,
          pieces: this.piecesIn(a),
          points: c * d,
          multiplier: d,
          score,
          goals: this.goals(),
        };
      }
      case Event.Created:
        return { type: 'create', piece: this.pieceNowAt(at, this.nextId++), at, shape: shapes[b] ?? 'litBomb' };
      case Event.Landed:
        return this.land(a);
      case Event.Slid:
        return { type: 'slide', moves: [this.moveOf(at, positionOf(b))] };
      case Event.Delivered:
        return { type: 'deliver', pieces: machine.bench.cellsIn(a).map(this.placedAt), goals: this.goals() };
      case Event.Shuffled:
        return { type: 'shuffle', moves: this.traceShuffle() };
      case Event.Shifted: {
        const wayOf = (from: Position, index: number, belt: readonly Position[]): Omit<PieceMove, 'id'> => ({
          from,
          to: belt[(index + 1) % belt.length],
        });
        return { type: 'shift', moves: machine.level.belts.flatMap((belt) => belt.map(wayOf)) };
      }
      case Event.Spread:
        return this.spreadTo(at, this.cellsIn(b));
      case Event.Ticked:
      case Event.Transformed: {
        const pieces = this.piecesIn(a).map(({ at, piece }) => ({ piece: this.pieceNowAt(at, piece.id), at }));
        return pieces.length > 0 && { type: event === Event.Ticked ? 'tick' : 'transform', pieces };
      }
      case Event.Finale:
        this.otherCause = 'finale';
        return { type: 'finale', moves: a, points: a * b, score: machine.score(machine.working) };
    }
  }

  private blame(cells: readonly Position[], cause: FireCause): void {
    for (const at of cells) if (!this.causes.has(cellOf(at))) this.causes.set(cellOf(at), cause);
  }

  /** With no name, it is the jelly that is hit. */
  private hitOn(at: Position, name?: string): BlockerHit {
    const { jelly, cover, blocker, piece } = this.cellAt(at);
    const layers = name ? ((cover ?? blocker ?? (piece as Piece).blocker) as Layered).layers : jelly;
    return { blocker: name ?? 'jelly', at, left: layers - 1 };
  }

  private addHits(): void {
    if (this.hits.length > 0) this.add({ type: 'hit', hits: this.hits.sort((a, b) => inReadingOrder(a.at, b.at)) });
    this.hits = [];
  }

  private land(columns: number): Step | false {
    const { falls, entries } = traceLanding(this.machine, this.board, columns);
    const moves = falls.map((way) => ({ id: this.placedAt(way.from).piece.id, ...way }));
    if (moves.length > 0) this.add({ type: 'fall', moves });
    const pieces = entries.map(({ to, ...way }) => ({ piece: this.pieceNowAt(to, this.nextId++), at: to, ...way }));
    return pieces.length > 0 && { type: 'spawn', pieces };
  }

  private spreadTo(at: Position, spreaders: readonly Position[]): Step {
    const { level } = this.machine;
    const tile = tileAt(this.machine, at);
    const isWalled = (from: Position): boolean =>
      level.walls.some((wall) => [wall.from, wall.to].every((side) => [from, at].map(cellOf).includes(cellOf(side))));
    const from = spreaders.find((each) => distanceOf({ from: each, to: at }) === 1 && !isWalled(each)) as Position;
    const piece = lookOf(tile, level.rules.blockers) && this.pieceNowAt(at, this.nextId++);
    return { type: 'spread', blocker: (blockerOfTile(tile) as Layered).name, from, at, piece, goals: this.goals() };
  }

  /** Like gems are interchangeable, so any pairing of the old places with the new ones is true. */
  private traceShuffle(): PieceMove[] {
    const colorBefore = (at: Position): unknown => this.cellAt(at).piece?.color;
    const colorAfter = (at: Position): unknown => this.pieceNowAt(at, 0).color;
    const changed = this.board
      .flatMap((cells, row) => cells.flatMap((cell, column) => (cell?.piece ? [{ row, column }] : [])))
      .filter((at) => colorBefore(at) !== colorAfter(at));
    const unfilled = [...changed];
    return changed.map((from) => {
      const place = unfilled.findIndex((at) => colorAfter(at) === colorBefore(from));
      return this.moveOf(from, unfilled.splice(place, 1)[0]);
    });
  }

  private goals(): GoalProgress[] {
    return readGoals(this.machine, this.goalsAtStart);
  }

  private cellsIn(plane: number): Position[] {
    return this.machine.bench.cellsIn(plane).sort(inReadingOrder);
  }

  private piecesIn(plane: number): PlacedPiece[] {
    return this.cellsIn(plane).map(this.placedAt);
  }

  private cellAt({ row, column }: Position): Cell {
    return this.board[row][column] as Cell;
  }

  private readonly placedAt = (at: Position): PlacedPiece => ({ piece: this.cellAt(at).piece as Piece, at });

  private moveOf(from: Position, to: Position): PieceMove {
    return { id: this.placedAt(from).piece.id, from, to };
  }

  /** The piece that the engine has in a cell, which the steps have yet to show. */
  private pieceNowAt(at: Position, id: number): Piece {
    return { id, ...(lookOf(tileAt(this.machine, at), this.machine.level.rules.blockers) as Omit<Piece, 'id'>) };
  }
}
