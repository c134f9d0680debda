import { type Level, type LevelFile, makeLevel } from '@gemfall/core';
import {
  type Analysis,
  type AnalyzeOptions,
  analyze,
  type BotName,
  checkLevel,
  findSkill,
  type PlayerModel,
  skillGap,
} from '@gemfall/solver';
import type { LevelContext } from '../../batch/batch.js';
import type { LoadedLevel } from '../../input/load.js';
import { type Band, middleOf } from '../../lab/figures.js';
import { forEachBot, isOnOtherDeals, onRunner } from '../../lab/play.js';
import type { FileRow } from '../../output/rows.js';
import { type Predicted, predict } from './predict.js';

/** Those that are tried in turn on a level that no bot has won. They are slow, so they play few games. */
export const STRONGER_BOTS: readonly BotName[] = ['average', 'expert', 'hint'];
const STRONGER_GAMES = 50;
/** For a level whose games run to a thousand moves. */
const ENDLESS_GAMES = 2;

export interface AnalysisRow extends FileRow, Analysis, Predicted {
  readonly name: string;
  readonly moveLimit: number | null;
  readonly skillGap: number | null;
  readonly otherDeals: boolean;
  readonly band?: Band;
  /** All that played the level, and whether this one was added because those before it won no game. */
  readonly bots: readonly BotName[];
  readonly added: boolean;
  /** What `check` finds wrong with a level that no default bot won. */
  readonly fault?: string;
  /** If asked for: the skill that wins half the games, or null if none does. */
  readonly skill?: number | null;
  /** Only for a report, and only in a file's first row. */
  readonly level?: LevelFile;
}

export interface Request {
  readonly bots: readonly BotName[];
  readonly settings: AnalyzeOptions;
  readonly model?: PlayerModel;
  readonly band?: Band;
  readonly findsSkill?: boolean;
  readonly addsBots?: boolean;
}

const isWon = ({ wins }: Analysis): boolean => wins > 0;

async function addStrongerBots(
  level: Level,
  played: readonly Analysis[],
  settings: AnalyzeOptions,
  context: LevelContext,
): Promise<Analysis[]> {
  const games = Math.min(played[0].games, played[0].stopped > 0 ? ENDLESS_GAMES : STRONGER_GAMES);
  const added: Analysis[] = [];
  for (const bot of STRONGER_BOTS.filter((name) => !played.some((analysis) => analysis.bot === name))) {
    added.push(await analyze(level, { ...settings, ...onRunner(context, bot), bot, games, boosters: undefined }));
    if (added.some(isWon)) break;
  }
  return added;
}

/** A level's row for each bot. It prints nothing. */
export async function analyzeFile(
  { file, level }: Pick<LoadedLevel, 'file' | 'level'>,
  { bots, settings: given, model, band, findsSkill, addsBots }: Request,
  context: LevelContext,
): Promise<AnalysisRow[]> {
  const settings = { ...given, targetWinRate: given.targetWinRate ?? (band && middleOf(band)) };
  const played = await forEachBot(bots, context, (play) => analyze(level, { ...settings, ...play }));
  const needsStronger = addsBots && level.goals.length > 0 && !played.some(isWon);
  // A stronger bot is no help on a level that is proved to be faulty.
  const fault = needsStronger ? checkLevel(level).find(({ severity }) => severity === 'error')?.message : undefined;
  const analyses = [
    ...played,
    ...(needsStronger && !fault ? await addStrongerBots(level, played, settings, context) : []),
  ];
  const shared = {
    ...{ name: level.name, moveLimit: level.moves, bots: analyses.map(({ bot }) => bot), skillGap: skillGap(analyses) },
    ...{ otherDeals: isOnOtherDeals(level, settings), band, fault },
    ...(model && (await predict(level, model, played, settings, context))),
    ...(findsSkill && { skill: await findSkill(level, { ...settings, ...onRunner(context, 'skill') }) }),
  };
  // A report draws the level from its rows, so it needs no file a second time, even after --resume.
  return analyses.map((analysis, index) => ({
    file,
    ...analysis,
    ...shared,
    added: index >= played.length,
    level: settings.heat && index === 0 ? makeLevel(level) : undefined,
  }));
}
