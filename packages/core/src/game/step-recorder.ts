import { highestBit } from '../kernel/bits.js';
import { scoreOf } from '../kernel/goals.js';
import { describeCell } from '../kernel/inspect/describe.js';
import type { Machine } from '../kernel/machine.js';
import type { Blocker, FireCause, Match, Recorder } from '../kernel/recorder.js';
import { inReadingOrder, type Position } from '../level/position.js';
import type { Tile } from '../level/tile.js';
import { applyStep } from './apply-step.js';
import { type Board, type Cell, lookOf, type Piece } from './board.js';
import { freeze } from './freeze.js';
import type { BlockerHit, GoalProgress, PieceMove, PlacedPiece, Step } from './step.js';

const byPlace = (a: { at: Position }, b: { at: Position }): number => inReadingOrder(a.at, b.at);

/** Turns what the kernel reports about one move into steps, following the pieces to keep their ids. */
export class StepRecorder implements Recorder {
  readonly steps: Step[] = [];
  board: Board;
  nextId: number;
  private readonly machine: Machine;
  private readonly words: Int32Array;
  private readonly readGoals: () => GoalProgress[];
  private hits: BlockerHit[] = [];
  private falls: PieceMove[] = [];
  private spawns: PlacedPiece[] = [];

  constructor(machine: Machine, words: Int32Array, board: Board, nextId: number, readGoals: () => GoalProgress[]) {
    this.machine = machine;
    this.words = words;
    this.board = board;
    this.nextId = nextId;
    this.readGoals = readGoals;
  }

  swapped(from: Position, to: Position): void {
    const moves = [
      [from, to],
      [to, from],
    ]
      .filter(([start]) => this.cellAt(start).piece)
      .map(([start, end]) => this.moveOf(start, end));
    this.add({ type: 'swap', from, to, moves });
  }

  matched(round: number, matches: Match[]): void {
    this.add({ type: 'match', round, matches });
  }

  combined(centre: Position, other: Position, area: Position[]): void {
    this.add({ type: 'combo', at: centre, pieces: [this.placedAt(centre), this.placedAt(other)], area });
  }

  fired(at: Position, special: string, area: Position[], cause: FireCause): void {
    this.add({ type: 'fire', ...this.placedAt(at), special, area, cause });
  }

  hit(blocker: Blocker, cells: Position[]): void {
    for (const at of cells)
      this.hits.push({ blocker, at, left: blocker === 'lock' ? 0 : this.cellAt(at)[blocker] - 1 });
  }

  cleared(round: number, cells: Position[], points: number, multiplier: number): void {
    if (this.hits.length > 0) this.add({ type: 'hit', hits: this.hits.sort(byPlace) });
    this.hits = [];
    const pieces = cells.map((at) => this.placedAt(at)).sort(byPlace);
    this.add({ type: 'clear', round, pieces, points, multiplier, score: scoreOf(this.words), goals: this.readGoals() });
  }

  created(at: Position, tile: Tile, shape: string): void {
    this.add({ type: 'create', piece: this.newPiece(tile), at, shape });
  }

  fell(from: Position, to: Position): void {
    this.falls.push(this.moveOf(from, to));
  }

  spawned(at: Position, tile: Tile): void {
    this.spawns.push({ piece: this.newPiece(tile), at });
  }

  landed(): void {
    const { cells, height } = this.machine;
    const waiting = new Array<number>(cells.length).fill(0);
    const pieces = this.spawns.map(({ piece, at }) => {
      const topRow = height - 1 - highestBit(cells[at.column]);
      return { piece, at, from: { row: topRow - ++waiting[at.column], column: at.column } };
    });
    if (this.falls.length > 0) this.add({ type: 'fall', moves: this.falls });
    if (pieces.length > 0) this.add({ type: 'spawn', pieces });
    this.falls = [];
    this.spawns = [];
  }

  slid(from: Position, to: Position): void {
    this.add({ type: 'slide', moves: [this.moveOf(from, to)] });
  }

  delivered(cells: Position[]): void {
    this.add({ type: 'deliver', pieces: cells.map((at) => this.placedAt(at)), goals: this.readGoals() });
  }

  /** Like gems are interchangeable, so any pairing of the old places with the new ones is true. */
  shuffled(): void {
    const colorBefore = (at: Position): unknown => this.cellAt(at).piece?.color;
    const colorAfter = (at: Position): unknown => lookOf(describeCell(this.machine, this.words, at).tile)?.color;
    const positions = this.board.flatMap((cells, row) =>
      cells.flatMap((cell, column) => (cell ? [{ row, column }] : [])),
    );
    const changed = positions.filter((at) => colorBefore(at) !== colorAfter(at));
    const unfilled = [...changed];
    const moves = changed.map((from) => {
      const [to] = unfilled.splice(
        unfilled.findIndex((at) => colorAfter(at) === colorBefore(from)),
        1,
      );
      return this.moveOf(from, to);
    });
    this.add({ type: 'shuffle', moves });
  }

  private add(step: Step): void {
    this.steps.push(freeze(step));
    this.board = applyStep(this.board, step);
  }

  private cellAt({ row, column }: Position): Cell {
    return this.board[row][column] as Cell;
  }

  private placedAt(at: Position): PlacedPiece {
    return { piece: this.cellAt(at).piece as Piece, at };
  }

  private moveOf(from: Position, to: Position): PieceMove {
    return { id: this.placedAt(from).piece.id, from, to };
  }

  private newPiece(tile: Tile): Piece {
    return { id: this.nextId++, ...(lookOf(tile) as Omit<Piece, 'id'>) };
  }
}
