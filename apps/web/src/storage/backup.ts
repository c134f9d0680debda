import * as v from 'valibot';
import { type BoosterName, countEach } from '../boosters/boosters.js';
import { DRAFT_PREFIX, newDraftId } from './draft-names.js';
import {
  dropEarlierRecords,
  isReadable,
  levelIdOf,
  readJournal,
  SPENT_FORMAT,
  SPENT_RECORD,
  spentEarlier,
} from './earlier-records.js';
import {
  bestOf,
  better,
  type Entry,
  isUnfinished,
  JOURNAL_FORMAT,
  JOURNAL_PREFIX,
  type Journal,
  journalWith,
  spentOf,
} from './journal.js';
import { markSeen, SEEN_FORMAT, SEEN_RECORD } from './lessons-seen.js';
import { journalOf, levelIdsIn } from './progress.js';
import { askToPersist, isUnsaved, readRecord, recordNames, writeRecord } from './records.js';
import { createStore, decodeRecord } from './store.js';

const FORMAT = 'gemfall-backup';
const VERSION = 1;
/** Several times what a browser lets a site store. */
export const MAX_BACKUP_BYTES = 32 * 2 ** 20;

const headSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const bodySchema = v.object({ records: v.record(v.string(), v.string()) });

export interface Restored {
  readonly drafts: number;
  readonly results: number;
  readonly games: number;
  /** Games left out, because another game of the same level is under way here. */
  readonly clashes: number;
  /** Whether all of it reached the disk. */
  readonly isSaved: boolean;
}

/** Every record as its exact text, so that damaged and newer ones come through too. */
export function makeBackup(): string {
  const names = recordNames().sort();
  const records = Object.fromEntries(names.map((name) => [name, readRecord(name)]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, records }, null, 2)}\n`;
}

function recordsIn(text: string): Record<string, string> {
  const head = v.safeParse(v.pipe(v.string(), v.parseJson(), headSchema), text);
  if (!head.success) throw new RangeError('this is not a Gemfall backup, or it has been edited or cut short');
  if (head.output.version > VERSION) throw new RangeError('a newer release of Gemfall made this backup');
  const body = v.safeParse(bodySchema, head.output);
  if (!body.success) throw new RangeError(`this backup is damaged at ${v.getDotPath(body.issues[0])}`);
  return body.output.records;
}

type Counts = Record<Exclude<keyof Restored, 'isSaved'>, number>;

const textOf = (value: unknown): string => JSON.stringify(value);
const isSameGame = (one: Entry, other?: Entry): boolean => textOf(one.game) === textOf(other?.game);

function restoreJournal(id: string, theirs: Journal, counts: Counts): void {
  const ours = journalOf(id);
  const [best, spent] = [better(bestOf(ours), bestOf(theirs)), [ours, theirs].map(spentOf)];
  if (textOf(best) !== textOf(bestOf(ours))) counts.results++;
  const hasGame = isUnfinished(theirs.current) && !isSameGame(theirs.current, ours.current);
  const clashes = isUnfinished(ours.current);
  if (hasGame) counts[clashes ? 'clashes' : 'games']++;
  const current = hasGame && !clashes ? theirs.current : ours.current;
  const total = countEach((name) => Math.max(...spent.map((each) => each[name])));
  // While the present game holds the best result, the best before it is what tells of its prizes.
  const before = current === ours.current && textOf(best) === textOf(bestOf(ours)) ? ours.best : best;
  const kept = journalWith(before, total, current, ours.brokenOff ?? theirs.brokenOff);
  // Each side's games may hold a booster of their own, and undoing both must not give back more than was spent.
  const least = (name: BoosterName): number => Math.min(ours.spent[name], theirs.spent[name]);
  const joined = { ...kept, spent: countEach((name) => Math.max(kept.spent[name], least(name))) };
  const isNew = textOf(joined) !== textOf(ours);
  if (isNew && createStore(JOURNAL_PREFIX + id, JOURNAL_FORMAT).save(joined)) dropEarlierRecords(id);
}

/** Joins the records that both browsers may have added to. */
function mergeRecord(name: string, text: string): void {
  const seen = name === SEEN_RECORD && decodeRecord(text, SEEN_FORMAT);
  const spent = name === SPENT_RECORD && decodeRecord(text, SPENT_FORMAT);
  if (seen) markSeen(seen);
  if (spent)
    createStore(name, SPENT_FORMAT).save({ spent: countEach((each) => Math.max(spent[each], spentEarlier()[each])) });
}

/** Adds a backup to what is here, and replaces no work. If the text is not a backup, it throws and changes nothing. */
export function restoreBackup(backup: string): Restored {
  const records = new Map(Object.entries(recordsIn(backup)));
  const draftsHere = new Set(recordNames(DRAFT_PREFIX).map(readRecord));
  const counts = { drafts: 0, results: 0, games: 0, clashes: 0 };
  askToPersist();
  for (const [name, text] of records) {
    const here = readRecord(name);
    if (here === text || (levelIdOf(name) && isReadable(name, text))) continue;
    if (name.startsWith(DRAFT_PREFIX)) {
      if (draftsHere.has(text)) continue;
      writeRecord(here === null ? name : DRAFT_PREFIX + newDraftId(), text);
      counts.drafts++;
    } else if (here === null) writeRecord(name, text);
    else mergeRecord(name, text);
  }
  const read = (name: string): string | null => records.get(name) ?? null;
  for (const id of levelIdsIn([...records.keys()])) restoreJournal(id, readJournal(id, read), counts);
  return { ...counts, isSaved: !recordNames().some(isUnsaved) };
}
