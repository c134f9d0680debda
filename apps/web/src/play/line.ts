import type { Game, GameState } from '@gemfall/core';

/** Moves to be watched: a solution, or a game that came in a link. */
export interface Line {
  /** From the opening position. */
  readonly moves: readonly string[];
  /** How many of them had been played before the part to be watched. */
  readonly start: number;
}

const leadsAlong = (line: Line, { moves }: GameState): boolean =>
  moves.every((move, index) => move === line.moves[index]);

export const isOnLine = (line: Line, state: GameState): boolean =>
  state.moves.length >= line.start && leadsAlong(line, state);

export function nextOnLine(line: Line | null, state: GameState): string | undefined {
  return line && isOnLine(line, state) ? line.moves[state.moves.length] : undefined;
}

/** Takes back the moves that strayed from a line, and plays up to its start if need be. */
export function returnToLine(line: Line, game: Game): void {
  while (!leadsAlong(line, game.state)) if (!game.undo()) return;
  for (const move of line.moves.slice(game.state.moves.length, line.start)) {
    // Its booster may have been spent since.
    if (game.whyIllegal(move) !== null) return;
    game.act(move);
  }
}
