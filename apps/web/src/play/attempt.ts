import {
  type Action,
  createGame,
  type Game,
  GemfallError,
  isBooster,
  LIMITS,
  makeAction,
  makeSavedGame,
  parseAction,
  parseSavedGame,
  type SavedGame,
  type Swap,
  type Turn,
} from '@gemfall/core';
import { BOOSTERS, boostersIn } from '../boosters/boosters.js';
import { type Carried, type Entry, NO_RESULT, NOTHING_CARRIED } from '../storage/journal.js';
import { boostersInStock, type Supply } from '../storage/progress.js';
import { starsEarned } from './rating.js';

/** What a game takes over from before it. */
export type Legacy = Partial<Pick<Entry, 'solverAt' | 'carried'>>;

/** A game under the page's own rules: boosters are rationed, and the solver's help is noted. Every action comes this way. */
export class Attempt implements Game {
  readonly level: Game['level'];
  readonly state$: Game['state$'];
  readonly steps$: Game['steps$'];
  readonly carried: Carried;
  private solverAt: number | null;
  private undone: string[] = [];

  constructor(
    private readonly game: Game,
    readonly supply: Supply,
    { solverAt = null, carried = NOTHING_CARRIED }: Legacy = {},
  ) {
    ({ level: this.level, state$: this.state$, steps$: this.steps$ } = game);
    this.solverAt = solverAt;
    this.carried = carried;
  }

  /** Plays a kept game again, on the level as it was begun. It throws if that level cannot be read. */
  static resume(entry: Entry, supply: Supply): Attempt {
    const { level, moves } = parseSavedGame(entry.game);
    const game = createGame(level);
    try {
      for (const move of moves) game.act(move);
    } catch {
      // The moves before a damaged one are still worth having.
    }
    return new Attempt(game, supply, entry);
  }

  get state(): Game['state'] {
    return this.game.state;
  }

  get hasBegun(): boolean {
    return this.state.canUndo || this.carried.moves > 0;
  }

  /** Whether the solver played any of the moves that led here. */
  get isAssisted(): boolean {
    return this.solverAt !== null && this.solverAt < this.state.moves.length;
  }

  /** Undo gives boosters back, so a win that took one is final. */
  get canUndo(): boolean {
    const { status, moves, canUndo } = this.state;
    return canUndo && !(status === 'won' && this.supply === 'earned' && boostersIn(moves).length > 0);
  }

  /** Why Redo cannot play what was undone: its booster may have been spent in another tab since. */
  get whyNoRedo(): string | null {
    return this.whyOutOfStock(this.undone.slice(-1));
  }

  whyIllegal(given: string | Action): string | null {
    const action = typeof given === 'string' ? parseAction(given) : given;
    const refusal = this.game.whyIllegal(action);
    if (refusal !== null || !isBooster(action)) return refusal;
    if (action.type === 'free' && this.areAlike(action)) return 'those two are alike, so nothing would change';
    return this.whyOutOfStock([makeAction(action)]);
  }

  act(action: string | Action): Turn {
    return this.commit(action, false);
  }

  actForSolver(action: string): Turn {
    return this.commit(action, true);
  }

  play(move: string | Swap): Turn {
    return this.act(move);
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    this.undone.push(...this.state.moves.slice(-1));
    return this.game.undo();
  }

  redo(): boolean {
    if (this.whyNoRedo !== null) return false;
    this.undone.pop();
    return this.game.redo();
  }

  restart(): void {
    if (!this.canUndo) return;
    this.undone = [];
    this.game.restart();
  }

  preview(action: string | Action): Turn {
    return this.game.preview(action);
  }

  view(): ReturnType<Game['view']> {
    return this.game.view();
  }

  save(): SavedGame {
    return this.game.save();
  }

  /** The position, as a journal holds it. */
  entry(): Entry {
    const { level, state, carried, isAssisted } = this;
    const counts = !isAssisted && (state.status === 'won' || state.goals.length === 0);
    return {
      game: makeSavedGame(level, state.moves.slice(0, LIMITS.savedActions)),
      solverAt: isAssisted ? this.solverAt : null,
      carried,
      status: state.status,
      result: counts ? { stars: starsEarned(level, state), score: carried.score + state.score } : NO_RESULT,
      savedAt: Date.now(),
    };
  }

  private commit(action: string | Action, isSolvers: boolean): Turn {
    const refusal = this.whyIllegal(action);
    if (refusal !== null) throw new GemfallError('illegal-move', refusal);
    // A new move also ends the chance to redo the solver's.
    if (!this.isAssisted) this.solverAt = isSolvers ? this.state.moves.length : null;
    this.undone = [];
    return this.game.act(action);
  }

  private whyOutOfStock(actions: readonly string[]): string | null {
    const [name] = boostersIn(actions);
    // Without a stock none is offered, but a link may hold some.
    const isOut = name && this.supply === 'earned' && boostersInStock(this.supply)[name] === 0;
    return isOut ? `you have no ${BOOSTERS[name].label} left` : null;
  }

  private areAlike({ from, to }: Swap): boolean {
    const [one, other] = [from, to].map(({ row, column }) => this.state.board[row][column]?.piece);
    // Two specials make a combo.
    return !!one && !one.special && JSON.stringify({ ...one, id: 0 }) === JSON.stringify({ ...other, id: 0 });
  }
}
