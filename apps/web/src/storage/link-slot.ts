import { type Level, makeLevel } from '@gemfall/core';
import { type Attempt, attemptOf, GAME_FORMAT, GAME_PREFIX, GameSlot } from './game-in-hand.js';
import { readRecord, recordNames, writeRecord } from './records.js';
import { createStore, decodeRecord } from './store.js';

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
  const names = recordNames(`${GAME_PREFIX}link:`);
  if (names.length <= MAX_LINKED_GAMES) return;
  const games = names.flatMap((name) => {
    const record = decodeRecord(readRecord(name), GAME_FORMAT);
    return record ? [{ name, savedAt: record.savedAt }] : [];
  });
  for (const { name } of games.sort((a, b) => b.savedAt - a.savedAt).slice(MAX_LINKED_GAMES)) writeRecord(name, null);
}

/** Keeps the player's own moves from one link. Opening, watching or restarting the link leaves them alone. */
export class LinkSlot extends GameSlot {
  /** Version 1 kept one game for all links. */
  private readonly shared = createStore(`${GAME_PREFIX}link`, GAME_FORMAT);

  constructor(private readonly link: Link) {
    super(`link:${digestOf(link.text)}`);
  }

  override resume(): Attempt | undefined {
    const attempt = super.resume() ?? this.sharedAttempt();
    return attempt && this.isOwnPlay(attempt) ? attempt : undefined;
  }

  override keep(attempt: Attempt): void {
    if (!this.isOwnPlay(attempt)) return;
    super.keep(attempt);
    if (attempt.game.state.status !== 'playing' && this.sharedAttempt()) this.shared.remove();
    dropOldestGames();
  }

  override keepBrokenOff(): void {
    // After a restart the broken-off game is still in the slot, and on offer when the link is next opened.
  }

  private isOwnPlay({ game: { level, state } }: Attempt): boolean {
    const given = level.seed === this.link.level.seed ? this.link.moves : [];
    return state.moves.some((move, index) => move !== given[index]);
  }

  private sharedAttempt(): Attempt | undefined {
    const { level, moves } = this.link;
    const record = this.shared.load();
    const isOfLink =
      record?.origin === `${level.seed}:${moves.join(' ')}` && outline(record.game.level) === outline(level);
    return isOfLink ? attemptOf(record) : undefined;
  }
}
