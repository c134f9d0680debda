import * as v from 'valibot';
import { countEach } from '../boosters/boosters.js';
import { DRAFT_PREFIX, newDraftId } from './draft-names.js';
import { GAME_FORMAT, GAME_PREFIX, isUnderWay } from './game-in-hand.js';
import { markSeen, SEEN_FORMAT, SEEN_RECORD } from './lessons-seen.js';
import { askToPersist, isUnsaved, readRecord, recordNames, writeRecord } from './records.js';
import { RESULT_FORMAT, RESULT_PREFIX, recordResult } from './results.js';
import { keepSpent, SPENT_FORMAT, SPENT_RECORD, spentBoosters } from './spent-boosters.js';
import { decodeRecord } from './store.js';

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

/** A game that cannot be read may still be somebody's work. */
function holdsWork(text: string | null): boolean {
  const record = decodeRecord(text, GAME_FORMAT);
  return record ? isUnderWay(record) : text !== null;
}

/** Joins the records that both browsers may have added to. */
function mergeRecord(name: string, text: string): void {
  const seen = name === SEEN_RECORD && decodeRecord(text, SEEN_FORMAT);
  const spent = name === SPENT_RECORD && decodeRecord(text, SPENT_FORMAT);
  if (seen) markSeen(seen);
  if (spent) keepSpent(countEach((booster) => Math.max(spent[booster], spentBoosters()[booster])));
}

/** Adds a backup to what is here, and replaces no work. If the text is not a backup, it throws and changes nothing. */
export function restoreBackup(backup: string): Restored {
  const records = Object.entries(recordsIn(backup));
  const draftsHere = new Set(recordNames(DRAFT_PREFIX).map(readRecord));
  const counts = { drafts: 0, results: 0, games: 0, clashes: 0 };
  askToPersist();
  for (const [name, text] of records) {
    const here = readRecord(name);
    if (here === text) continue;
    const result = name.startsWith(RESULT_PREFIX) && decodeRecord(text, RESULT_FORMAT);
    if (result) {
      if (recordResult(name.slice(RESULT_PREFIX.length), result)) counts.results++;
    } else if (name.startsWith(DRAFT_PREFIX)) {
      if (draftsHere.has(text)) continue;
      writeRecord(here === null ? name : DRAFT_PREFIX + newDraftId(), text);
      counts.drafts++;
    } else if (name.startsWith(GAME_PREFIX) && holdsWork(text)) {
      if (holdsWork(here)) counts.clashes++;
      else {
        writeRecord(name, text);
        counts.games++;
      }
    } else if (here === null) writeRecord(name, text);
    else mergeRecord(name, text);
  }
  return { ...counts, isSaved: !recordNames().some(isUnsaved) };
}
