import { createGame, type Game, type Level } from '@gemfall/core';

type Line = readonly number[];

interface Replay {
  readonly line: Line;
  readonly moves: readonly string[];
  readonly game: Game;
}

/** The most that replays take from a search whose best line keeps changing. */
const SHARE_OF_TIME = 0.1;

/**
 * Replays a search's best line through the public game. It starts while the search still runs, so that a cancelled
 * search need not keep its caller waiting for the whole replay.
 */
export class Confirmer {
  private readonly level: Level;
  private readonly movesOf: (line: Line) => readonly string[];
  private latest: Replay | null = null;
  private spentMs = 0;

  constructor(level: Level, movesOf: (line: Line) => readonly string[]) {
    this.level = level;
    this.movesOf = movesOf;
  }

  /** Plays one more move of the line, unless replays have had their share of the search's time. */
  advance(line: Line, elapsedMs: number): void {
    if (this.spentMs >= elapsedMs * SHARE_OF_TIME) return;
    const start = performance.now();
    const { game, moves } = this.replayOf(line);
    const move = moves[game.state.moves.length];
    if (move === undefined) return;
    game.play(move);
    this.spentMs += performance.now() - start;
  }

  /** Returns the score. A line that does not win is a fault in this library, and must never be passed off as an answer. */
  confirm(line: Line): number {
    const { game, moves } = this.replayOf(line);
    for (const move of moves.slice(game.state.moves.length)) game.play(move);
    if (this.level.goals.length > 0 && game.state.status !== 'won')
      throw new Error(`the solver's line does not replay: ${moves.join(' ')}`);
    return game.state.score;
  }

  private replayOf(line: Line): Replay {
    if (this.latest?.line !== line) this.latest = { line, moves: this.movesOf(line), game: createGame(this.level) };
    return this.latest;
  }
}
