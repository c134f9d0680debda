import type { Level } from '@gemfall/core';
import { type Analysis, type AnalyzeOptions, analyze, type PlayerModel, predictWinRate } from '@gemfall/solver';
import type { LevelContext } from '../../batch/batch.js';
import { forEachBot } from '../../lab/play.js';

/** With a model, and on a level that has a goal. */
export interface Predicted {
  readonly predictedWinRate?: number;
  readonly predictedInterval?: readonly [number, number];
  readonly predictedAttemptsPerWin?: number;
  /** About the lowest limit at which players reach `targetWinRate`, or null if the bots' curves end before it. */
  readonly predictedMoves?: number | null;
  readonly extrapolated?: boolean;
}

/** What a loss leaves is known only at the level's own limit, so it is taken to be the same at the others. */
function movesForPlayers(model: PlayerModel, analyses: readonly Analysis[]): number | null {
  const last = Math.max(...analyses.map(({ winRateByMoves }) => winRateByMoves.length - 1));
  for (let moves = 1; moves <= last; moves++) {
    const atLimit = analyses.map(({ bot, games, shortfall, winRateByMoves: curve }) => {
      return { bot, games, shortfall, wins: Math.round(games * curve[Math.min(moves, curve.length - 1)]) };
    });
    if (predictWinRate(model, atLimit).winRate >= analyses[0].targetWinRate) return moves;
  }
  return null;
}

/** Plays the model's bots too, unless `played` already has them as the model knows them. */
export async function predict(
  level: Level,
  model: PlayerModel,
  played: readonly Analysis[],
  { games, seed, ownSeed, nodes, extraMoves, targetWinRate }: AnalyzeOptions,
  context: LevelContext,
): Promise<Predicted> {
  if (level.goals.length === 0) return {};
  const usable = nodes === model.nodes ? played.filter(({ bot }) => model.bots.includes(bot)) : [];
  const missing = model.bots.filter((bot) => !usable.some((analysis) => analysis.bot === bot));
  const more = await forEachBot(missing, context, (play) =>
    analyze(level, { ...play, games, seed, ownSeed, extraMoves, targetWinRate, nodes: model.nodes }),
  );
  const analyses = [...usable, ...more];
  const { winRate, interval, attemptsPerWin, extrapolated } = predictWinRate(model, analyses);
  return {
    predictedWinRate: winRate,
    predictedInterval: interval,
    predictedAttemptsPerWin: attemptsPerWin,
    predictedMoves: movesForPlayers(model, analyses),
    extrapolated,
  };
}
