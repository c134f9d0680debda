import { BehaviorSubject, type Observable, Subject } from 'rxjs';
import { GemfallError, quote } from '../error.js';
import { type PlayerView, viewOf } from '../kernel/view.js';
import { type Action, isBooster, makeAction, parseAction } from '../level/action.js';
import { type DealtLevel, withSeed } from '../level/deal.js';
import type { Level } from '../level/level.js';
import type { ParseOptions } from '../level/parse-level.js';
import { requireSwap, type Swap } from '../level/position.js';
import { requireParsed } from '../level/require-parsed.js';
import { freeze } from './freeze.js';
import { createReferee, type Moment, type Referee } from './referee.js';
import { requireGameOptions } from './require.js';
import { makeSavedGame, parseSavedGame, type SavedGame } from './saved-game.js';
import type { GameState, Step, Turn } from './step.js';

export interface Game {
  /** With the seed being played. */
  readonly level: DealtLevel;
  /** The position after the last move. It is current as soon as `play` has been called, however slowly steps are shown. */
  readonly state: GameState;
  /** Emits the current state on subscribing, and each new one after the steps that led to it. */
  readonly state$: Observable<GameState>;
  readonly steps$: Observable<Step>;
  /** Why a move or booster cannot be played ("c3 is locked"), or null if it can. */
  whyIllegal(action: string | Action): string | null;
  /** Plays a move such as `c3-c4`, or a tap. An illegal one throws a GemfallError and changes nothing. */
  play(move: string | Swap): Turn;
  /** Like `play`, but takes boosters too, such as `hit@c3`. A game does not ration them. */
  act(action: string | Action): Turn;
  /** What `act` would return, committing nothing. It shows the real refill, so it is not for hints. */
  preview(action: string | Action): Turn;
  /** Each returns whether there was anything to do. Undo emits a `reset` step; redo emits the move's steps again. */
  undo(): boolean;
  redo(): boolean;
  /** Goes back to the opening position and forgets the moves. */
  restart(): void;
  /** The position as a player sees it, for hints and bots. */
  view(): PlayerView;
  save(): SavedGame;
}

export interface GameOptions {
  /** Replaces the level's seed. */
  readonly seed?: number;
  /** Moves and boosters to play before the game is returned. */
  readonly moves?: readonly (string | Action)[];
}

/** A booster goes by way of its text, which checks it and leaves the caller's object unfrozen. */
function actionOf(action: string | Action): Action {
  if (typeof action === 'string') return parseAction(action);
  return isBooster(action) ? parseAction(makeAction(action)) : requireSwap(action);
}

class ObservableGame implements Game {
  readonly level: DealtLevel;
  readonly state$: Observable<GameState>;
  readonly steps$: Observable<Step>;
  state: GameState;
  private readonly referee: Referee;
  private readonly states: BehaviorSubject<GameState>;
  private readonly steps = new Subject<Step>();
  private history: Moment[];
  private undone: string[] = [];
  private readonly outbox: [readonly Step[], GameState][] = [];

  constructor(level: DealtLevel) {
    this.level = level;
    this.referee = createReferee(level);
    this.history = [this.referee.opening];
    this.state = this.referee.describe(this.referee.opening, [], false);
    this.states = new BehaviorSubject(this.state);
    this.state$ = this.states.asObservable();
    this.steps$ = this.steps.asObservable();
  }

  whyIllegal(action: string | Action): string | null {
    return this.referee.whyIllegal(this.now, this.state, actionOf(action));
  }

  /** A released program may pass on a player's text, so this must not let a booster through. */
  play(move: string | Swap): Turn {
    const action = actionOf(move);
    if (isBooster(action)) throw new GemfallError('invalid-move', `${makeAction(action)} is a booster; give it to act`);
    return this.commit(action, []);
  }

  act(action: string | Action): Turn {
    return this.commit(actionOf(action), []);
  }

  preview(action: string | Action): Turn {
    return this.referee.play(this.now, this.state, actionOf(action), false)[1];
  }

  undo(): boolean {
    const { move } = this.now;
    if (move === null) return false;
    this.history.pop();
    this.undone.push(move);
    this.reset(this.state.moves.slice(0, -1));
    return true;
  }

  redo(): boolean {
    const move = this.undone.at(-1);
    if (move === undefined) return false;
    this.commit(parseAction(move), this.undone.slice(0, -1));
    return true;
  }

  restart(): void {
    this.history = [this.referee.opening];
    this.undone = [];
    this.reset([]);
  }

  view(): PlayerView {
    return viewOf(this.referee.runner, this.now.words);
  }

  save(): SavedGame {
    return makeSavedGame(this.level, this.state.moves);
  }

  private get now(): Moment {
    return this.history[this.history.length - 1];
  }

  private commit(action: Action, undone: string[]): Turn {
    const [moment, turn] = this.referee.play(this.now, this.state, action, undone.length > 0);
    this.history.push(moment);
    this.undone = undone;
    this.publish(turn.steps, turn.state);
    return turn;
  }

  private reset(moves: readonly string[]): void {
    const state = this.referee.describe(this.now, moves, this.undone.length > 0);
    this.publish([freeze({ type: 'reset', state })], state);
  }

  /** A move made from inside a subscriber waits in the outbox, so that everyone sees whole moves, in order. */
  private publish(steps: readonly Step[], state: GameState): void {
    this.state = state;
    if (this.outbox.push([steps, state]) > 1) return;
    try {
      for (const [queuedSteps, queuedState] of this.outbox) {
        for (const step of queuedSteps) this.steps.next(step);
        this.states.next(queuedState);
      }
    } finally {
      this.outbox.length = 0;
    }
  }
}

export function createGame(level: Level, options: GameOptions = {}): Game {
  requireParsed(level);
  requireGameOptions(options);
  const { seed = level.seed ?? 0, moves = [] } = options;
  if (!Number.isSafeInteger(seed))
    throw new GemfallError('invalid-option', `a seed is a whole number, not ${quote(seed)}`);
  const game = new ObservableGame(withSeed(level, seed));
  for (const move of moves) game.act(move);
  return game;
}

/** Replays what `game.save()` returned. It is refused without the plugins it needs. */
export function loadGame(saved: unknown, options: ParseOptions = {}): Game {
  const { level, moves } = parseSavedGame(saved, options);
  return createGame(level, { moves });
}
