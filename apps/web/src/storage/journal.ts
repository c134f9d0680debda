// One record of what has happened on a level. Its stars, the boosters that it cost and the game to resume all follow
// from it, and each event is one write, so nothing can fall out of step.
import type { GameState, SavedGame } from '@gemfall/core';
import * as v from 'valibot';
import { type BoosterCounts, boostersIn, countEach, tally } from '../boosters/boosters.js';
import type { StoreFormat } from './store.js';

/** No stars means that the level has not been won. */
export interface Result {
  readonly stars: number;
  readonly score: number;
}

/** What an endless game has brought along from its earlier boards. */
export interface Carried {
  readonly score: number;
  readonly moves: number;
}

/** A game that can be taken up again. */
export interface Entry {
  readonly game: SavedGame;
  /** The index of the first action that the solver played, or -1 if that was on an earlier board. */
  readonly solverAt: number | null;
  readonly carried: Carried;
  readonly status: GameState['status'];
  /** What the position is worth, noted so that the map need not replay it. */
  readonly result: Result;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

export interface Journal {
  /** The best of every position before the current one. */
  readonly best: Result;
  /** Boosters spent in games that are gone, less any that are charged elsewhere or were forgiven. */
  readonly spent: BoosterCounts;
  readonly current?: Entry;
  /** The game that the last restart broke off. */
  readonly brokenOff?: Entry;
}

export const NO_RESULT: Result = { stars: 0, score: 0 };
export const NOTHING_CARRIED: Carried = { score: 0, moves: 0 };
export const EMPTY_JOURNAL: Journal = { best: NO_RESULT, spent: countEach(() => 0) };

export const resultSchema = v.object({ stars: v.picklist([0, 1, 2, 3]), score: v.number() });
export const carriedSchema = v.object({ score: v.number(), moves: v.number() });

/** Only as far as counting its boosters needs. The rest is checked when the game is resumed. */
function hasActions(game: unknown): boolean {
  const actions = (game as SavedGame | null)?.actions;
  return Array.isArray(actions) && actions.every((action) => typeof action?.move === 'string');
}

const entrySchema = v.object({
  game: v.custom<SavedGame>(hasActions),
  solverAt: v.nullable(v.number()),
  carried: carriedSchema,
  status: v.picklist(['playing', 'won', 'lost']),
  result: resultSchema,
  savedAt: v.number(),
});

const journalSchema = v.object({
  best: resultSchema,
  spent: v.record(v.string(), v.pipe(v.number(), v.integer())),
  current: v.optional(entrySchema),
  brokenOff: v.optional(entrySchema),
});

export const JOURNAL_PREFIX = 'journal:';
export const JOURNAL_FORMAT: StoreFormat<Journal> = {
  version: 1,
  read(data) {
    const { spent, ...journal } = v.parse(journalSchema, data);
    return { ...journal, spent: countEach((name) => spent[name] ?? 0) };
  },
};

export const movesOf = ({ game }: Entry): string[] => game.actions.map(({ move }) => move);

/** Whether it has begun, and is not won. */
export const isUnfinished = (entry?: Entry): entry is Entry =>
  !!entry && entry.status !== 'won' && entry.game.actions.length + entry.carried.moves > 0;

export const better = (one: Result, other: Result = NO_RESULT): Result => ({
  stars: Math.max(one.stars, other.stars),
  score: Math.max(one.score, other.score),
});

export const bestOf = ({ best, current }: Journal): Result => better(best, current?.result);

function spentInGames(...entries: (Entry | undefined)[]): BoosterCounts {
  return tally(entries.flatMap((entry) => (entry ? boostersIn(movesOf(entry)) : [])));
}

export function spentOf({ spent, current, brokenOff }: Journal): BoosterCounts {
  const inGames = spentInGames(current, brokenOff);
  return countEach((name) => spent[name] + inGames[name]);
}

/** The journal that holds these games, and has cost so many boosters in all. */
export function journalWith(best: Result, total: BoosterCounts, current?: Entry, brokenOff?: Entry): Journal {
  const inGames = spentInGames(current, brokenOff);
  return { best, spent: countEach((name) => total[name] - inGames[name]), current, brokenOff };
}

/** The current game has gone on, or back. A booster that it no longer holds is no longer spent. */
export const afterMove = (journal: Journal, current: Entry): Journal => ({
  ...journal,
  best: bestOf(journal),
  current,
});

/** Other games take the place of those that were kept. No result is lost by that, and no booster comes back. */
export const afterReplacing = (journal: Journal, current?: Entry, brokenOff?: Entry): Journal =>
  journalWith(bestOf(journal), spentOf(journal), current, brokenOff);
