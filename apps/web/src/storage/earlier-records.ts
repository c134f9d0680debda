// Earlier releases kept a level's result and games in records of their own, and one count of all boosters spent.
import { makeSavedGame, parseSavedGame } from '@gemfall/core';
import * as v from 'valibot';
import { type BoosterCounts, countEach } from '../boosters/boosters.js';
import {
  bestOf,
  better,
  carriedSchema,
  EMPTY_JOURNAL,
  type Entry,
  isUnfinished,
  JOURNAL_FORMAT,
  JOURNAL_PREFIX,
  type Journal,
  journalWith,
  NO_RESULT,
  NOTHING_CARRIED,
  type Result,
  resultSchema,
  spentOf,
} from './journal.js';
import { readRecord, writeRecord } from './records.js';
import { decodeRecord, type StoreFormat } from './store.js';

/** Gives a record's text, from storage or from a backup. */
export type ReadRecord = (name: string) => string | null;

const gameSchema = v.object({
  game: v.unknown(),
  assisted: v.boolean(),
  carried: v.optional(carriedSchema, NOTHING_CARRIED),
  origin: v.optional(v.string()),
  savedAt: v.optional(v.number(), 0),
});

/** `origin` tells which link it was played from, in the record that all links once shared. */
export const GAME_FORMAT: StoreFormat<{ entry: Entry; origin?: string }> = {
  version: 3,
  read(data) {
    const { game, assisted, carried, origin, savedAt } = v.parse(gameSchema, data);
    const { level, moves } = parseSavedGame(game);
    // They did not say which move was the solver's, so it is taken for the earliest that it could have been.
    const solverAt = !assisted ? null : carried.moves > 0 ? -1 : moves.length > 0 ? 0 : null;
    const entry = { game: makeSavedGame(level, moves), solverAt, carried, savedAt, result: NO_RESULT };
    return { entry: { ...entry, status: 'playing' }, origin };
  },
};

const RESULT_FORMAT: StoreFormat<Result> = { version: 1, read: (data) => v.parse(resultSchema, data) };

const countsSchema = v.record(v.string(), v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0));

export const SPENT_RECORD = 'boosters';
export const SPENT_FORMAT: StoreFormat<BoosterCounts> = {
  version: 1,
  read(data) {
    const { spent } = v.parse(v.object({ spent: countsSchema }), data);
    return countEach((name) => spent[name] ?? 0);
  },
};

/** The boosters that were spent before there were journals, those in the games then in hand included. */
export const spentEarlier = (): BoosterCounts =>
  decodeRecord(readRecord(SPENT_RECORD), SPENT_FORMAT) ?? EMPTY_JOURNAL.spent;

const gameNames = (id: string): string[] => [`game:${id}`, `game:${id}:broken-off`];

/** Every record that a level's journal is read from. */
export const recordsOf = (id: string): string[] => [JOURNAL_PREFIX + id, `result:${id}`, ...gameNames(id)];

/** The level that a record is about, if any. */
export function levelIdOf(name: string): string | undefined {
  const id = /^(?:journal|result|game):(.+?)(?::broken-off)?$/.exec(name)?.[1];
  return id === 'link' || id?.endsWith(':unreadable') ? undefined : id;
}

/** Whether this release can read one of `recordsOf` a level. */
export function isReadable(name: string, text: string | null): boolean {
  const format = name.startsWith('game:') ? GAME_FORMAT : name.startsWith('result:') ? RESULT_FORMAT : JOURNAL_FORMAT;
  return decodeRecord<unknown>(text, format) !== undefined;
}

/** A level's journal, with whatever an earlier release kept of the level. */
export function readJournal(id: string, read: ReadRecord): Journal {
  const result = decodeRecord(read(`result:${id}`), RESULT_FORMAT) ?? NO_RESULT;
  const journal = decodeRecord(read(JOURNAL_PREFIX + id), JOURNAL_FORMAT) ?? EMPTY_JOURNAL;
  const [current, brokenOff] = gameNames(id).map((name) => decodeRecord(read(name), GAME_FORMAT)?.entry);
  if (isUnfinished(journal.current) || !(current || brokenOff))
    return { ...journal, best: better(journal.best, result) };
  return journalWith(better(bestOf(journal), result), spentOf(journal), current, brokenOff ?? journal.brokenOff);
}

/** For when the level's journal has reached the disk. What could not be read is left where it lies. */
export function dropEarlierRecords(id: string): void {
  for (const name of recordsOf(id).slice(1)) if (isReadable(name, readRecord(name))) writeRecord(name, null);
}
