import {
  asSpecial,
  countdownOf,
  everySquare,
  exchange,
  firesWhenSwapped,
  isArmed,
  isClearable,
  isHole,
  isLoose,
  isPlainGem,
  LIT_BOMB,
  neighboursOf,
  type Square,
  specialOf,
  squareNamed,
} from './board.js';
import type { Chance } from './chance.js';
import { actIdly, countIdleMove, spread, tick, turnBelts } from './end-of-move.js';
import { allGoalsMet, goalsLeft } from './goals.js';
import type { NaiveLevel } from './level.js';
import { findMatches } from './matches.js';
import { comboOf, isCombo, legalMoves, makesMatch } from './moves.js';
import { blastTakesJelly, brokenByBlast } from './reach.js';
import { playRound, type RoundStart } from './round.js';
import { specialNamed } from './rules.js';
import { settle } from './settle.js';
import { isParted } from './things.js';
import { World } from './world.js';

const MAX_MULTIPLIER = 8;
const SPARE_MOVE_POINTS = 500;
const MAX_FINALE_LASERS = 30;

export interface NaiveTurn {
  rounds: number;
  cleared: number;
  score: number;
  capped: boolean;
}

export class NaiveGame extends World {
  movesLeft: number;
  isWon: boolean;
  private rounds = 0;
  private capped = false;
  private hasDroppedBlast = false;

  constructor(level: NaiveLevel, chance: Chance) {
    super(level, chance);
    this.movesLeft = level.moves ?? Number.POSITIVE_INFINITY;
    settle(this, true);
    for (let round = 1; round <= this.rules.maxCascades && this.hasMatch; round++) {
      const matched = findMatches(this.board, this.rules).flatMap(({ cells }) => cells);
      for (const square of matched.filter(isPlainGem)) square.text = '.';
      settle(this, true);
    }
    this.isWon = allGoalsMet(this);
  }

  get rows(): string[] {
    return this.board.map((squares) => squares.map(({ text }) => text).join(' '));
  }

  get hasMatch(): boolean {
    return findMatches(this.board, this.rules).length > 0;
  }

  /** The board's moves, whether or not the game is over. */
  get swaps(): string[] {
    return legalMoves(this);
  }

  /** The finale cannot undo a win, whatever it does to the board. */
  get goalsLeft(): number[] {
    return goalsLeft(this).map((left) => (this.isWon ? 0 : left));
  }

  get hasExploded(): boolean {
    return everySquare(this.board).some((square) => countdownOf(square) === 0);
  }

  get status(): 'playing' | 'won' | 'lost' {
    if (this.isWon) return 'won';
    return this.movesLeft > 0 && !this.hasExploded && this.swaps.length > 0 ? 'playing' : 'lost';
  }

  get needsShuffle(): boolean {
    return this.rules.shuffle && this.movesLeft > 0 && !this.hasExploded && this.status === 'lost';
  }

  /** The rules allow many shuffles, so this takes the plain gems from another engine's board. */
  takeShuffle(rows: readonly string[]): void {
    for (const square of everySquare(this.board).filter(isPlainGem))
      square.text = rows[square.row].split(' ')[square.column];
  }

  /** Whether the rules allow a booster. A shuffle may still find nothing. */
  allows(booster: string): boolean {
    const [name, where] = booster.split(/[@+]/);
    if (name === 'moves')
      return (
        Number.isFinite(this.movesLeft) &&
        !this.isWon &&
        !this.hasExploded &&
        (this.movesLeft === 0 || this.status === 'playing')
      );
    if (this.status !== 'playing') return false;
    if (name === 'shuffle') return true;
    if (where === 'any') return everySquare(this.board).some(isPlainGem);
    const [first, second] = this.squaresNamed(where);
    if (name === 'hit') return !isHole(first) && this.isWorthHitting(first);
    if (name !== 'free') return isPlainGem(first);
    const touch = neighboursOf(this.board, first).includes(second) && !isParted(this, first, second);
    return touch && isLoose(this.rules, first) && isLoose(this.rules, second);
  }

  /** Plays a move or a booster, up to but not including any shuffle. */
  play(action: string): NaiveTurn {
    const before = { score: this.score, cleared: this.cleared.length };
    this.rounds = 0;
    this.capped = false;
    this.hasDroppedBlast = false;
    if (/^[a-z]\d+(-|$)/.test(action)) this.move(this.squaresNamed(action));
    else this.boost(action);
    this.isWon = allGoalsMet(this);
    if (this.isWon && this.rules.finale) this.playFinale();
    const { rounds, score, cleared, capped } = this;
    return {
      rounds,
      cleared: cleared.length - before.cleared,
      score: score - before.score,
      capped: capped || this.hasDroppedBlast,
    };
  }

  private get hasRoundToPlay(): boolean {
    return this.waiting.length > 0 || this.hasMatch || everySquare(this.board).some(({ text }) => text === LIT_BOMB);
  }

  private isWorthHitting(square: Square): boolean {
    const hasEdge = this.edges.some(
      ({ kind, layers, squares }) => layers > 0 && kind.hitBy.includes('blast') && squares.includes(square),
    );
    return hasEdge || isClearable(square) || blastTakesJelly(this, square) || !!brokenByBlast(this, square);
  }

  private squaresNamed(names: string): Square[] {
    return names.split('-').map((name) => squareNamed(this.board, name));
  }

  private move([first, second]: Square[]): void {
    const brokenBefore = this.broken.length;
    this.movesBegun++;
    this.movesLeft--;
    if (second) this.swap(first, second);
    else this.cascade({ struck: [first] });

    if (this.level.belts?.length && !allGoalsMet(this)) {
      turnBelts(this);
      settle(this);
      this.cascade();
    }
    const idle = countIdleMove(this, this.broken.slice(brokenBefore));
    for (const kind of idle) if (!allGoalsMet(this)) spread(this, kind);
    if (!allGoalsMet(this)) for (const kind of idle) actIdly(this, kind);
    if (!allGoalsMet(this)) tick(this);
  }

  private boost(booster: string): void {
    const [name, where] = booster.split(/[@+]/);
    if (name === 'shuffle') return;
    if (name === 'moves') this.movesLeft += Number(where);
    else if (where === 'any') this.transformAnyGem([name]);
    else {
      const [first, second] = this.squaresNamed(where);
      if (name === 'hit') this.cascade({ struck: [first] });
      else if (name === 'free') this.swap(first, second);
      else first.text = asSpecial(first, specialNamed(this.rules, name));
    }
  }

  private swap(first: Square, second: Square): void {
    const swapped = [first, second] as const;
    const [hasCombo, hasMatch] = [isCombo(this.rules, first, second), makesMatch(this, first, second)];
    exchange(first, second);
    const specials = swapped.map((square) => specialOf(this.rules, square));
    const takesAsGem = !comboOf(this.rules, first, second) && specials.some((special) => special?.passive);
    if (hasCombo && !takesAsGem) this.swappedPairs.push(specials);
    const struck = swapped.filter((square) => firesWhenSwapped(this.rules, square));
    if (hasCombo) this.playRound({ swapped, combo: swapped });
    else if (hasMatch || struck.length > 0) this.playRound({ swapped, struck });
    else settle(this);
    this.cascade();
  }

  private cascade(start?: RoundStart): void {
    if (start) this.playRound(start);
    while (this.rounds < this.rules.maxCascades && this.hasRoundToPlay) this.playRound({});
    this.capped = this.hasRoundToPlay;
    if (this.waiting.splice(0).length > 0) this.hasDroppedBlast = true;
  }

  private playRound(start: RoundStart): void {
    const points = playRound(this, start);
    this.score += points * Math.min(++this.rounds, MAX_MULTIPLIER);
    settle(this);
  }

  private transformAnyGem(specials: readonly string[]): void {
    const gems = everySquare(this.board).filter(isPlainGem);
    if (gems.length === 0) return;
    const [gem, special] = this.chance.transformed(gems, specials);
    gem.text = asSpecial(gem, specialNamed(this.rules, special));
  }

  private playFinale(): void {
    const spare = Number.isFinite(this.movesLeft) ? this.movesLeft : 0;
    this.score += spare * SPARE_MOVE_POINTS;
    for (let laser = 0; laser < Math.min(spare, MAX_FINALE_LASERS); laser++)
      this.transformAnyGem(['rowLaser', 'columnLaser']);
    for (let round = 0; ; round++) {
      const struck = everySquare(this.board).filter((square) => isArmed(this.rules, square));
      this.capped = struck.length > 0 || this.hasRoundToPlay;
      if (!this.capped || round === this.rules.maxCascades) return;
      this.playRound({ struck });
    }
  }
}
