import { countEach } from '../boosters/boosters.js';
import { dropEarlierRecords } from './earlier-records.js';
import { bestOf, better, JOURNAL_FORMAT, JOURNAL_PREFIX, type Journal } from './journal.js';
import { boosterBalance, journalOf } from './progress.js';
import { asideName, askToPersist, readRecord, writeRecord } from './records.js';
import { createStore, type Store } from './store.js';

/** One tab's hold on a level's journal. */
export class LevelSlot {
  protected readonly store: Store<Journal>;

  constructor(protected readonly id: string) {
    this.store = createStore(JOURNAL_PREFIX + id, JOURNAL_FORMAT);
  }

  load(): Journal {
    this.store.load();
    return journalOf(this.id);
  }

  /** Whether another tab, or a backup, has changed the journal since this one loaded or saved it. */
  get isStale(): boolean {
    return this.store.isStale();
  }

  /** Returns the journal as it was kept. */
  save(journal: Journal): Journal {
    const stored = journalOf(this.id);
    // A tab that still runs an earlier release may have added a result.
    const joined = { ...journal, best: better(journal.best, stored.best) };
    const kept = bestOf(joined).stars > bestOf(stored).stars ? withoutDebts(joined) : joined;
    if (bestOf(kept).score > 0) askToPersist();
    if (this.store.save(kept)) dropEarlierRecords(this.id);
    return kept;
  }

  /** Keeps a copy of a journal whose game cannot be played, since the next save replaces that game. */
  setAside(): void {
    const name = JOURNAL_PREFIX + this.id;
    writeRecord(asideName(name), readRecord(name));
  }
}

/** Boosters spent beyond those earned would swallow the prizes of new stars. */
function withoutDebts(journal: Journal): Journal {
  const balance = boosterBalance();
  return { ...journal, spent: countEach((name) => journal.spent[name] + Math.min(0, balance[name])) };
}
