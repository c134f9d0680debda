import {
  createGame,
  type GameState,
  GemfallError,
  isBooster,
  type Level,
  type PlayerView,
  parseAction,
} from '@gemfall/core';
import type { Work } from '../work/work.js';

export const MAX_REVIEWED_MOVES = 200;

/** All that a review is told of a position. The seed and the hidden queues stay here, so it cannot peek. */
export interface SeenPosition extends Pick<GameState, 'status' | 'score' | 'goals' | 'movesLeft'> {
  readonly index: number;
  readonly view: PlayerView;
  /** What was played from it; null for the last. */
  readonly action: string | null;
  readonly isBooster: boolean;
}

/** Replays a game, and returns what the player saw before each action and after the last. */
export function* positionsOf(level: Level, moves: readonly string[]): Work<never, SeenPosition[]> {
  const game = createGame(level);
  const positions: SeenPosition[] = [];
  for (let index = 0; index <= moves.length; index++) {
    const action = index < moves.length ? parseAction(moves[index]) : null;
    const refusal = action && game.whyIllegal(action);
    if (refusal) throw new GemfallError('illegal-move', `move ${index + 1}, ${moves[index]}, is illegal: ${refusal}`);
    const { status, score, goals, movesLeft } = game.state;
    const view = index >= moves.length - MAX_REVIEWED_MOVES && game.view();
    const played = action && game.act(action).move;
    if (view)
      positions.push({
        index,
        view,
        status,
        score,
        goals,
        movesLeft,
        action: played,
        isBooster: !!action && isBooster(action),
      });
    yield;
  }
  return positions;
}
