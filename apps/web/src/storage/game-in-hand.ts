import {
  createGame,
  type Game,
  type GameState,
  type Level,
  LIMITS,
  makeSavedGame,
  parseSavedGame,
} from '@gemfall/core';
import { filter, merge, type Observable, Subject } from 'rxjs';
import * as v from 'valibot';
import { notify } from '../app/notices.js';
import { revision$ } from './records.js';
import { createStore, type Store, type StoreFormat } from './store.js';

/** What an endless game has brought along from its earlier boards. */
export interface Carried {
  readonly score: number;
  readonly moves: number;
}

export const NOTHING_CARRIED: Carried = { score: 0, moves: 0 };

export interface Attempt {
  readonly game: Game;
  /** The solver has played some of its moves. */
  readonly assisted: boolean;
  readonly carried?: Carried;
}

export interface GameRecord {
  readonly game: { readonly level: Level; readonly moves: readonly string[] };
  readonly assisted: boolean;
  readonly carried: Carried;
  /** Which link it was played from, in the record that all links once shared. */
  readonly origin?: string;
  /** When it was saved, in milliseconds since 1970. */
  readonly savedAt: number;
}

const recordSchema = v.object({
  game: v.unknown(),
  assisted: v.boolean(),
  carried: v.optional(v.object({ score: v.number(), moves: v.number() }), NOTHING_CARRIED),
  origin: v.optional(v.string()),
  savedAt: v.optional(v.number(), 0),
});

export const GAME_PREFIX = 'game:';
export const GAME_FORMAT: StoreFormat<GameRecord> = {
  version: 3,
  read(data) {
    const record = v.parse(recordSchema, data);
    return { ...record, game: parseSavedGame(record.game) };
  },
};

export const isUnderWay = ({ game, carried }: GameRecord): boolean => game.moves.length + carried.moves > 0;

/** A level's unfinished game, if a move has been made in it. */
export function gameUnderWay(name: string): GameRecord | undefined {
  const record = createStore(GAME_PREFIX + name, GAME_FORMAT).load();
  return record && isUnderWay(record) ? record : undefined;
}

export function attemptOf({ game: { level, moves }, assisted, carried }: GameRecord): Attempt {
  const game = createGame(level);
  try {
    for (const move of moves) game.act(move);
  } catch {
    // The moves before a damaged one are still worth having.
  }
  return { game, assisted, carried };
}

function dataOf({ game: { level, state }, assisted, carried }: Attempt): unknown {
  const game = makeSavedGame(level, state.moves.slice(0, LIMITS.savedActions));
  return { game, assisted, carried, savedAt: Date.now() };
}

/** Where a level's unfinished game waits. It is resumed as it was begun, even if a later release changes the level. */
export class GameSlot {
  /** Fires when another tab has changed the game, which this one should then resume. */
  readonly overtaken$: Observable<unknown>;
  private readonly store: Store<GameRecord>;
  private readonly brokenOffStore: Store<GameRecord>;
  private readonly refusals$ = new Subject<void>();
  private settled: GameState | undefined;

  constructor(name: string) {
    this.store = createStore(GAME_PREFIX + name, GAME_FORMAT);
    this.brokenOffStore = createStore(`${GAME_PREFIX}${name}:broken-off`, GAME_FORMAT);
    // Resuming replays the whole game, so a hidden tab waits until it is looked at.
    const changes$ = revision$.pipe(filter(() => !document.hidden && this.store.isStale()));
    this.overtaken$ = merge(changes$, this.refusals$);
  }

  resume(): Attempt | undefined {
    const record = this.store.load();
    return record && this.settle(attemptOf(record));
  }

  /** Marks a position as not to be saved: it is not this tab's own work, and saving it could undo another's. */
  settle(attempt: Attempt): Attempt {
    this.settled = attempt.game.state;
    return attempt;
  }

  /** A finished game empties the slot. A game that another tab has overtaken is not kept. */
  keep(attempt: Attempt): void {
    const { state } = attempt.game;
    if (state === this.settled) return;
    this.settled = undefined;
    if (this.store.isStale()) this.refusals$.next();
    else if (state.status !== 'playing') {
      this.store.remove();
      this.brokenOffStore.remove();
    } else if (state.moves.length <= LIMITS.savedActions) this.store.save(dataOf(attempt));
    else if (state.moves.length === LIMITS.savedActions + 1)
      notify('This game is now too long to save or to give hints for.');
  }

  /** The game that the last restart broke off. */
  brokenOff(): GameRecord | undefined {
    return this.brokenOffStore.load();
  }

  keepBrokenOff(attempt: Attempt | undefined): void {
    if (this.store.isStale()) return;
    if (attempt) this.brokenOffStore.save(dataOf(attempt));
    else this.brokenOffStore.remove();
  }
}
