import type { Switches } from '../../index.js';
import {
  COLOR_NAMES,
  colorOf,
  crateLayers,
  exchange,
  isGemOrSpecial,
  isLoosePlainGem,
  LETTERS,
  nameOf,
  type Square,
  type Squares,
} from './board.js';
import { isCombo, legalMoves, makesRun } from './moves.js';
import { playRound } from './round.js';
import { findRuns } from './runs.js';
import { settle } from './settle.js';

const MAX_MULTIPLIER = 8;

export interface NaiveGoal {
  readonly type: string;
  readonly color?: string;
  readonly count?: number;
}

/** Level file data with nothing left to chance or to defaults. */
export interface NaiveLevel {
  readonly board: readonly (readonly string[])[];
  readonly jelly?: readonly (readonly number[])[];
  readonly locks?: readonly (readonly number[])[];
  readonly moves?: number;
  readonly rules: Switches;
  readonly refill: { readonly queues: readonly (readonly string[])[]; readonly then: 'random' | 'none' };
  readonly goals: readonly NaiveGoal[];
}

export interface NaiveTurn {
  rounds: number;
  cleared: number;
  score: number;
  capped: boolean;
}

/** The colour letter at one position of a column's random stream. */
export type Streams = (column: number, position: number) => string;

export class NaiveGame {
  readonly board: Squares;
  score = 0;
  movesLeft: number;
  private readonly level: NaiveLevel;
  private readonly streams: Streams;
  private readonly supplied: number[];
  private readonly collected: (string | null)[] = [];

  constructor(level: NaiveLevel, streams: Streams) {
    this.level = level;
    this.streams = streams;
    this.movesLeft = level.moves ?? Number.POSITIVE_INFINITY;
    this.supplied = level.board[0].map(() => 0);
    this.board = level.board.map((texts, row) =>
      texts.map((text, column) => ({
        row,
        column,
        text,
        locked: level.locks?.[row][column] === 1,
        jelly: level.jelly?.[row][column] ?? 0,
      })),
    );
    this.settle();
    for (let round = 1; round <= level.rules.maxCascades && this.hasRun; round++) {
      for (const square of findRuns(this.board, level.rules.minRun).flat().filter(isLoosePlainGem)) square.text = '.';
      this.settle();
    }
  }

  get rows(): string[] {
    return this.board.map((squares) => squares.map(({ text }) => text).join(' '));
  }

  get hasRun(): boolean {
    return findRuns(this.board, this.level.rules.minRun).length > 0;
  }

  /** The board's moves, whether or not the game is over. */
  get swaps(): string[] {
    return legalMoves(this.board, this.level.rules);
  }

  get goalsLeft(): number[] {
    return this.level.goals.map((goal) => Math.max(0, this.leftOf(goal)));
  }

  get isWon(): boolean {
    return this.level.goals.length > 0 && this.goalsLeft.every((left) => left === 0);
  }

  get status(): 'playing' | 'won' | 'lost' {
    if (this.isWon) return 'won';
    return this.movesLeft > 0 && this.swaps.length > 0 ? 'playing' : 'lost';
  }

  get needsShuffle(): boolean {
    return this.level.rules.shuffle && this.movesLeft > 0 && this.status === 'lost';
  }

  /** The rules allow many shuffles, so this takes the loose plain gems from another engine's board. */
  takeShuffle(rows: readonly string[]): void {
    for (const square of this.board.flat().filter(isLoosePlainGem))
      square.text = rows[square.row].split(' ')[square.column];
  }

  play(move: string): NaiveTurn {
    const { rules } = this.level;
    const [first, second] = move
      .split('-')
      .map((name) => this.board.flat().find((square) => nameOf(square) === name) as Square);
    const hasCombo = isCombo(first, second);
    const matches = hasCombo || makesRun(this.board, first, second, rules.minRun);
    exchange(first, second);
    if (!matches) this.settle();

    const turn = { rounds: 0, cleared: 0, score: 0, capped: false };
    while (turn.rounds < rules.maxCascades && (this.hasRun || (hasCombo && turn.rounds === 0))) {
      const isFirst = ++turn.rounds === 1;
      const { points, cleared } = playRound(this.board, {
        runs: findRuns(this.board, rules.minRun),
        combo: isFirst && hasCombo ? [first, second] : null,
        swapped: isFirst && matches ? [first, second] : [],
        leavesSpecials: rules.specials,
      });
      turn.score += points * Math.min(turn.rounds, MAX_MULTIPLIER);
      turn.cleared += cleared.length;
      this.collected.push(...cleared);
      this.settle();
    }
    turn.capped = this.hasRun;
    this.score += turn.score;
    this.movesLeft--;
    return turn;
  }

  private settle(): void {
    const { queues, then } = this.level.refill;
    const supply = (column: number): string | null => {
      const position = this.supplied[column]++;
      return queues[column][position] ?? (then === 'random' ? this.streams(column, position) : null);
    };
    settle(this.board, supply, this.level.rules.diagonalSlide);
  }

  private leftOf({ type, color, count = 0 }: NaiveGoal): number {
    const letter = color && LETTERS[COLOR_NAMES.indexOf(color)];
    const total = (amountOf: (square: Square) => number | boolean): number =>
      this.board.flat().reduce((sum, square) => sum + Number(amountOf(square)), 0);
    switch (type) {
      case 'collect':
        return count - this.collected.filter((each) => each === letter).length;
      case 'score':
        return count - this.score;
      case 'jelly':
        return total((square) => square.jelly);
      case 'crates':
        return total(crateLayers);
      case 'ingredients': {
        const queued = this.level.refill.queues.flatMap((queue, column) => queue.slice(this.supplied[column]));
        return total((square) => square.text === 'I') + queued.filter((text) => text === 'I').length;
      }
      default:
        return total((square) => (letter ? colorOf(square) === letter : isGemOrSpecial(square)));
    }
  }
}
