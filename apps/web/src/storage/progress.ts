// What follows from the levels' journals. None of it is stored.
import { type BoosterCounts, countEach, earnedBetween, tally } from '../boosters/boosters.js';
import { levelIdOf, readJournal, recordsOf, spentEarlier } from './earlier-records.js';
import { bestOf, type Entry, isUnfinished, type Journal, type Result, spentOf } from './journal.js';
import { readRecord, recordNames } from './records.js';

export const LINK_PREFIX = 'link:';

const decoded = new Map<string, { texts: (string | null)[]; journal: Journal }>();

/** Every move asks after every level, so a journal is decoded again only when its text has changed. */
export function journalOf(id: string): Journal {
  const texts = recordsOf(id).map(readRecord);
  const known = decoded.get(id);
  if (known?.texts.every((text, index) => text === texts[index])) return known.journal;
  const journal = readJournal(id, readRecord);
  decoded.set(id, { texts, journal });
  return journal;
}

export const levelIdsIn = (names: readonly string[]): string[] => [
  ...new Set(names.flatMap((name) => levelIdOf(name) ?? [])),
];

/** A link earns nothing, and its boosters are free. */
const countedJournals = (): Journal[] =>
  levelIdsIn(recordNames())
    .filter((id) => !id.startsWith(LINK_PREFIX))
    .map(journalOf);

export const bestResult = (id: string): Result => bestOf(journalOf(id));

export function gameUnderWay(id: string): Entry | undefined {
  const { current } = journalOf(id);
  return isUnfinished(current) ? current : undefined;
}

export const totalStars = (): number => countedJournals().reduce((sum, journal) => sum + bestOf(journal).stars, 0);

export const earnedBoosters = (): BoosterCounts => tally(earnedBetween(0, totalStars()));

/** Earned less spent. It can be below zero where the progress of two browsers was joined. */
export function boosterBalance(): BoosterCounts {
  const [earned, spent] = [earnedBoosters(), [spentEarlier(), ...countedJournals().map(spentOf)]];
  return countEach((name) => spent.reduce((left, counts) => left - counts[name], earned[name]));
}

/** Where a game's boosters come from. Free ones are for games whose result is not kept. */
export type Supply = 'earned' | 'free' | 'none';

export function boostersInStock(supply: Supply): BoosterCounts {
  if (supply !== 'earned') return countEach(() => (supply === 'free' ? Infinity : 0));
  const balance = boosterBalance();
  return countEach((name) => Math.max(0, balance[name]));
}
