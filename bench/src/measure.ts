import type { Level, LevelFile } from '@gemfall/core';
import { type AnalyzeOptions, analyze } from '@gemfall/solver';

export const square = (side: number, more: Omit<LevelFile, 'board'>): LevelFile => ({
  board: Array(side).fill('?'.repeat(side)),
  ...more,
});

/** A level that cannot be won, so that a search has to try everything. */
export const exhaustive = (moves: number, seed: number): LevelFile =>
  square(8, { rules: 'plain', moves, seed, goals: [{ type: 'score', count: 1e9 }] });

/** The result, and the seconds of the fastest run. */
export async function timed<Result>(runs: number, run: () => Promise<Result> | Result): Promise<[Result, number]> {
  let fastest: [Result, number] | undefined;
  for (let count = 0; count < runs; count++) {
    const start = performance.now();
    const result = await run();
    const seconds = (performance.now() - start) / 1000;
    if (!fastest || seconds < fastest[1]) fastest = [result, seconds];
  }
  return fastest as [Result, number];
}

/** Over a bot's whole games, dealing included. */
export async function nanosPerMove(levels: readonly Level[], options: AnalyzeOptions): Promise<number> {
  const [moves, seconds] = await timed(3, async () => {
    let played = 0;
    for (const level of levels) played += (await analyze(level, { ...options, extraMoves: 0 })).movesPlayed;
    return played;
  });
  return (1e9 * seconds) / moves;
}

export const rounded = (value: number, digits = 0): number => Number(value.toFixed(digits));

/** A ratio beside its target, so that a miss cannot be overlooked. */
export function against(ratio: number, target: number): string {
  return `${ratio.toFixed(ratio < 3 ? 2 : 1)}x (target ${target}x${ratio < target ? ', MISSED' : ''})`;
}
