import { type LevelFile, makeLevel } from '@gemfall/core';
import {
  type Analysis,
  type AnalyzeOptions,
  analyze,
  type BotName,
  type PlayerModel,
  predictWinRate,
  skillGap,
} from '@gemfall/solver';
import type { LevelContext } from '../../batch/batch.js';
import type { LoadedLevel } from '../../input/load.js';
import type { Band } from '../../lab/figures.js';
import { forEachBot, isOnOtherDeals, warnOfIgnoredMoves } from '../../lab/play.js';
import type { FileRow } from '../../output/rows.js';

/** With a model, and on a level that has a goal. */
interface Predicted {
  readonly predictedWinRate?: number;
  readonly predictedInterval?: readonly [number, number];
  readonly predictedAttemptsPerWin?: number;
  readonly extrapolated?: boolean;
}

export interface AnalysisRow extends FileRow, Analysis, Predicted {
  readonly name: string;
  readonly moveLimit: number | null;
  readonly skillGap: number | null;
  readonly otherDeals: boolean;
  readonly band?: Band;
  /** Only for a report, and only in a file's first row. */
  readonly level?: LevelFile;
}

interface Request {
  readonly bots: readonly BotName[];
  readonly settings: AnalyzeOptions;
  readonly model?: PlayerModel;
  readonly band?: Band;
}

/** Plays the model's bots too, unless `analyses` already has them as the model knows them. */
async function predict(
  { level }: LoadedLevel,
  analyses: readonly Analysis[],
  { model, settings: { games, seed, ownSeed, nodes } }: Request,
  context: LevelContext,
): Promise<Predicted> {
  if (!model || level.goals.length === 0) return {};
  const usable = nodes === model.nodes ? analyses : [];
  const missing = model.bots.filter((bot) => !usable.some((analysis) => analysis.bot === bot));
  const more = await forEachBot(missing, context, (play) =>
    analyze(level, { ...play, games, seed, ownSeed, nodes: model.nodes, extraMoves: 0 }),
  );
  const { winRate, interval, attemptsPerWin, extrapolated } = predictWinRate(model, [...usable, ...more]);
  return {
    predictedWinRate: winRate,
    predictedInterval: interval,
    predictedAttemptsPerWin: attemptsPerWin,
    extrapolated,
  };
}

export async function analyzeFile(
  loaded: LoadedLevel,
  request: Request,
  context: LevelContext,
): Promise<AnalysisRow[]> {
  const { file, level } = loaded;
  const { bots, settings, band } = request;
  warnOfIgnoredMoves(loaded);
  const analyses = await forEachBot(bots, context, (play) => analyze(level, { ...settings, ...play }));
  const shared = {
    ...{ name: level.name, moveLimit: level.moves, skillGap: skillGap(analyses) },
    ...{ otherDeals: isOnOtherDeals(level, settings), band },
    ...(await predict(loaded, analyses, request, context)),
  };
  // A report draws the level from its rows, so it needs no file a second time, even after --resume.
  return analyses.map((analysis, index) => ({
    file,
    ...analysis,
    ...shared,
    level: settings.heat && index === 0 ? makeLevel(level) : undefined,
  }));
}
