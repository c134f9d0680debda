import {
  createGame,
  dealsAfresh,
  type GameState,
  GemfallError,
  type Level,
  LIMITS,
  makeLevel,
  withSeed,
} from '@gemfall/core';
import { BehaviorSubject, skip } from 'rxjs';
import { notify } from '../app/notices.js';
import { type BoosterName, earnedBetween, MORE_MOVES, movesPlayed } from '../boosters/boosters.js';
import {
  afterMove,
  afterReplacing,
  bestOf,
  type Carried,
  EMPTY_JOURNAL,
  type Entry,
  isUnfinished,
  type Journal,
} from '../storage/journal.js';
import type { LevelSlot } from '../storage/level-slot.js';
import { type Supply, totalStars } from '../storage/progress.js';
import { Attempt, type Legacy } from './attempt.js';

export interface Terms {
  readonly level: Level;
  /** Legal moves that came with the level. They are played at once, unless they finish the game: then they are a replay. */
  readonly moves?: readonly string[];
  /** For practice: how many of those moves a restart keeps. */
  readonly practiceFrom?: number;
  /** What the endless game in a link had reached before this board. */
  readonly carried?: Carried;
  /** By default boosters are free, except in a puzzle, which has none. */
  readonly supply?: Supply;
}

/** The attempt on the table. */
export interface Seat {
  readonly attempt: Attempt;
  /** It begins before the player has seen the goals, or after a game has ended. */
  readonly isFresh?: boolean;
  /** The player's earlier game from the same link. */
  readonly onOffer?: Attempt;
}

const formOf = (level: Level): string => JSON.stringify(makeLevel(dealsAfresh(level) ? withSeed(level, 0) : level));
const isSameGame = (one?: Entry, other?: Entry): boolean =>
  !!one && JSON.stringify({ ...one, savedAt: 0 }) === JSON.stringify({ ...other, savedAt: 0 });

/** One tab's visit to a level: its attempts in turn, each event of which it writes in the level's journal. */
export class Sitting {
  readonly seat$: BehaviorSubject<Seat>;
  private readonly supply: Supply;
  private journal: Journal;
  private seenEnd?: GameState;

  /** Without a slot, nothing outlasts the visit. */
  constructor(
    private readonly terms: Terms,
    private readonly slot?: LevelSlot,
  ) {
    const { level, moves, supply = level.par === null ? 'free' : 'none' } = terms;
    this.supply = supply;
    const kept = slot?.load() ?? EMPTY_JOURNAL;
    const resumed = this.resume(kept.current);
    // A link opens what it holds, and a board that was only dealt gives way to a later release's form of the level.
    const stays = resumed && !moves && (resumed.hasBegun || formOf(resumed.level) === formOf(level));
    const attempt = stays ? resumed : this.opening();
    this.journal = stays ? kept : afterReplacing(kept, attempt.entry(), kept.brokenOff);
    const onOffer = moves && resumed;
    this.seat$ = new BehaviorSubject<Seat>({ attempt, isFresh: !moves && !attempt.hasBegun, onOffer });
    this.watch(attempt);
  }

  get attempt(): Attempt {
    return this.seat$.value.attempt;
  }

  get isPractice(): boolean {
    return this.terms.practiceFrom !== undefined;
  }

  get canUndoRestart(): boolean {
    return !!this.journal.brokenOff && !this.attempt.hasBegun;
  }

  /** The best score before the present position. */
  get scoreToBeat(): number {
    return this.journal.best.score;
  }

  /** The boosters that the present position's stars have earned. */
  get prizes(): BoosterName[] {
    const [total, gained] = [totalStars(), bestOf(this.journal).stars - this.journal.best.stars];
    return earnedBetween(total - gained, total);
  }

  /** Keeps a new deal, so that a reload or a second tab gets the same one. */
  enter(): void {
    if (this.slot?.isStale) this.follow();
    else if (!isSameGame(this.slot?.load().current, this.journal.current)) this.write(this.journal);
  }

  /** The result of this position has been on screen. */
  noteSeen(end: GameState): void {
    this.seenEnd = end;
  }

  /** Once the player has seen its result the game is put away, unless more moves could still save it. */
  leave(): void {
    const { attempt } = this;
    const canGoOn = attempt.state.status === 'lost' && this.supply !== 'none' && !attempt.whyIllegal(MORE_MOVES);
    if (this.seenEnd === attempt.state && !canGoOn && !this.slot?.isStale) this.write(afterReplacing(this.journal));
  }

  restart(): void {
    const { current, brokenOff } = this.journal;
    const isFresh = this.attempt.state.status !== 'playing';
    // A second restart in a row has nothing of its own to keep, and must not cost the game that the first one kept.
    const kept = isUnfinished(current) ? current : isFresh ? undefined : brokenOff;
    const { level, moves, practiceFrom, carried } = this.terms;
    const attempt = this.isPractice ? this.opening(moves?.slice(0, practiceFrom)) : this.deal(level, { carried });
    this.seat({ ...this.seat$.value, attempt, isFresh }, afterReplacing(this.journal, attempt.entry(), kept));
  }

  undoRestart(): void {
    const attempt = this.canUndoRestart && this.resume(this.journal.brokenOff);
    if (attempt)
      this.seat({ attempt, onOffer: this.seat$.value.onOffer }, afterReplacing(this.journal, attempt.entry()));
  }

  /** Moves an endless game on to another board, with its score. */
  climb(board: Level): void {
    const { state, carried, isAssisted } = this.attempt;
    if (state.status !== 'playing') return;
    const total = { score: carried.score + state.score, moves: carried.moves + movesPlayed(state) };
    const attempt = this.deal(board, { carried: total, solverAt: isAssisted ? -1 : null });
    this.seat({ attempt }, afterMove(this.journal, attempt.entry()));
  }

  takeOffer(): void {
    const attempt = this.seat$.value.onOffer;
    if (attempt) this.seat({ attempt }, afterReplacing(this.journal, attempt.entry()));
  }

  declineOffer(): void {
    this.seat$.next({ ...this.seat$.value, onOffer: undefined });
  }

  /** Takes up whatever another tab, or a backup, has made of the journal. It writes nothing, so two tabs come to rest. */
  follow(): void {
    if (!this.slot?.isStale) return;
    this.journal = this.slot.load();
    const { current } = this.journal;
    if (isSameGame(current, this.attempt.entry())) return;
    const resumed = this.resume(current);
    if (!resumed) notify('This game was finished in another tab.');
    const attempt = resumed ?? this.opening();
    this.watch(attempt);
    this.seat$.next({ attempt });
  }

  private deal(level: Level, legacy?: Legacy): Attempt {
    const seed = dealsAfresh(level) ? crypto.getRandomValues(new Uint32Array(1))[0] : undefined;
    return new Attempt(createGame(level, { seed }), this.supply, legacy);
  }

  private opening(moves = this.terms.moves): Attempt {
    const { level, carried } = this.terms;
    if (!moves) return this.deal(level);
    const game = createGame(level, { moves });
    if (game.state.status !== 'playing' && !this.isPractice) game.restart();
    return new Attempt(game, this.supply, { carried });
  }

  private resume(entry?: Entry): Attempt | undefined {
    try {
      return entry && Attempt.resume(entry, this.supply);
    } catch (error) {
      if (!(error instanceof GemfallError)) throw error;
      this.slot?.setAside();
      return undefined;
    }
  }

  private seat(seat: Seat, journal: Journal): void {
    if (!this.write(journal)) return;
    this.watch(seat.attempt);
    this.seat$.next(seat);
  }

  private watch(attempt: Attempt): void {
    attempt.state$.pipe(skip(1)).subscribe(({ moves }) => {
      if (attempt !== this.attempt) return;
      if (moves.length === LIMITS.savedActions + 1) notify('This game is now too long to save or to give hints for.');
      this.write(afterMove(this.journal, attempt.entry()));
    });
  }

  /** A tab that has fallen behind writes nothing, and follows instead. */
  private write(journal: Journal): boolean {
    const isStale = this.slot?.isStale;
    if (isStale) this.follow();
    else this.journal = this.slot?.save(journal) ?? journal;
    return !isStale;
  }
}
