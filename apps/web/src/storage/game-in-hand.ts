import { createGame, type Game, type Level, LIMITS, makeLevel, parseSavedGame } from '@gemfall/core';
import * as v from 'valibot';
import { notify } from '../app/notices.js';
import { createStore } from './store.js';

export interface Attempt {
  readonly game: Game;
  /** The solver has played some of its moves. */
  readonly assisted: boolean;
}

export interface GameSlot {
  resume(): Attempt | undefined;
  /** A finished game empties the slot. */
  keep(attempt: Attempt): void;
}

const recordSchema = v.object({ game: v.unknown(), assisted: v.boolean(), origin: v.string() });

const outline = (level: Level): string => JSON.stringify(makeLevel(level.reseed ? { ...level, seed: 0 } : level));

/**
 * Where an unfinished game waits. Links share one slot, so with `linkMoves` it is resumed only for the same link.
 * A bundled level's game is resumed as it was begun, even if a later release has changed that level.
 */
export function gameSlot(name: string, level: Level, linkMoves?: readonly string[]): GameSlot {
  const origin = `${level.seed}:${linkMoves?.join(' ') ?? ''}`;
  const store = createStore(`game:${name}`, {
    version: 1,
    read(data) {
      const record = v.parse(recordSchema, data);
      return { ...record, game: parseSavedGame(record.game) };
    },
  });
  return {
    resume() {
      const record = store.load();
      if (!record) return undefined;
      if (linkMoves && (record.origin !== origin || outline(record.game.level) !== outline(level))) return undefined;
      const game = createGame(record.game.level);
      try {
        for (const move of record.game.moves) game.play(move);
      } catch {
        // The moves before a damaged one are still worth having.
      }
      return { game, assisted: record.assisted };
    },
    keep({ game, assisted }) {
      const { status, moves } = game.state;
      if (status !== 'playing') store.remove();
      else if (moves.length <= LIMITS.savedActions) store.save({ game: game.save(), assisted, origin });
      else if (moves.length === LIMITS.savedActions + 1)
        notify('This game is now too long to save or to give hints for.');
    },
  };
}
