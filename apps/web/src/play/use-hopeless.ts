import type { GameState, Level } from '@gemfall/core';
import { useEffect, useState } from 'react';
import { solver } from '../solver/client.js';

const PROOF_MS = 3000;

/** Whether a puzzle is proved lost from this position, by a search that used nothing hidden from the player. */
export function useHopeless(level: Level, state: GameState, isPuzzle: boolean): boolean {
  const [lostAt, setLostAt] = useState<GameState>();
  useEffect(() => {
    if (!isPuzzle || state.status !== 'playing' || state.moves.length === 0) return undefined;
    const controller = new AbortController();
    solver.solve(level, { moves: state.moves, timeMs: PROOF_MS, signal: controller.signal }).then(
      ({ status, usedSeed }) => status === 'unsolvable' && !usedSeed && setLostAt(state),
      // Nobody asked, so a search that fails has nothing to say.
      () => {},
    );
    return () => controller.abort();
  }, [level, state, isPuzzle]);
  return lostAt === state;
}
