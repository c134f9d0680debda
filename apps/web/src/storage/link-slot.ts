import { type Level, makeLevel, parseSavedGame } from '@gemfall/core';
import { dropEarlierRecords, GAME_FORMAT } from './earlier-records.js';
import { EMPTY_JOURNAL, type Entry, JOURNAL_PREFIX, type Journal, movesOf } from './journal.js';
import { LevelSlot } from './level-slot.js';
import { journalOf, LINK_PREFIX, levelIdsIn } from './progress.js';
import { recordNames, writeRecord } from './records.js';
import { createStore } from './store.js';

export const MAX_LINKED_GAMES = 20;

export interface Link {
  readonly text: string;
  readonly level: Level;
  readonly moves: readonly string[];
}

const digestOf = (text: string): string =>
  [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % (2 ** 45 - 55), 0).toString(36);

const outline = (level: Level): string => JSON.stringify(makeLevel(level.reseed ? { ...level, seed: 0 } : level));

function dropOldestGames(): void {
  const games = levelIdsIn(recordNames())
    .filter((id) => id.startsWith(LINK_PREFIX))
    .flatMap((id) => {
      const { current } = journalOf(id);
      return current ? [{ id, savedAt: current.savedAt }] : [];
    });
  for (const { id } of games.sort((a, b) => b.savedAt - a.savedAt).slice(MAX_LINKED_GAMES)) {
    writeRecord(JOURNAL_PREFIX + id, null);
    dropEarlierRecords(id);
  }
}

/** Keeps the player's own moves from one link. Opening, watching or restarting the link leaves them alone. */
export class LinkSlot extends LevelSlot {
  /** The first release kept one game for all links. */
  private readonly shared = createStore('game:link', GAME_FORMAT);
  private lastKept?: Entry;

  constructor(private readonly link: Link) {
    super(LINK_PREFIX + digestOf(link.text));
  }

  override load(): Journal {
    const current = super.load().current ?? this.sharedGame();
    return { ...EMPTY_JOURNAL, current: current && this.isOwnPlay(current) ? current : undefined };
  }

  override save(journal: Journal): Journal {
    const { current, brokenOff } = journal;
    const { lastKept } = this;
    if (current && this.isOwnPlay(current)) {
      this.lastKept = current;
      super.save({ ...EMPTY_JOURNAL, current });
      dropOldestGames();
    } else if (lastKept && lastKept.status !== 'playing' && lastKept !== brokenOff) {
      // The player has left a finished game behind.
      this.lastKept = undefined;
      this.store.remove();
      if (this.sharedGame()) this.shared.remove();
    }
    return journal;
  }

  private isOwnPlay(entry: Entry): boolean {
    const given = (entry.game.level?.seed ?? 0) === this.link.level.seed ? this.link.moves : [];
    return movesOf(entry).some((move, index) => move !== given[index]);
  }

  private sharedGame(): Entry | undefined {
    const { level, moves } = this.link;
    const record = this.shared.load();
    const isOfLink =
      record?.origin === `${level.seed}:${moves.join(' ')}` &&
      outline(parseSavedGame(record.entry.game).level) === outline(level);
    return isOfLink ? record.entry : undefined;
  }
}
