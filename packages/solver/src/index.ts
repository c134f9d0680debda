export type { Reason } from '@gemfall/core/words';
export {
  type Analysis,
  type GameOutcome,
  type GoalFailure,
  type GoalRemainder,
  type PlayedGame,
  type SpecialsUsed,
  skillGap,
  type WinRate,
} from './analysis/analysis.js';
export { type AnalyzeOptions, analyze } from './analysis/analyze.js';
export { type AnalysisProgress, type GameBatch, helpAnalyze } from './analysis/batch.js';
export { findSkill, type SkillOptions } from './analysis/find-skill.js';
export { MIN_LOSSES } from './analysis/losses.js';
export type { PlayOptions } from './analysis/play.js';
export { type RankSeedsOptions, rankSeeds, type SeedRank } from './analysis/rank-seeds.js';
export { findSpikes } from './analysis/spikes.js';
export type { Tally } from './analysis/tally.js';
export { BOTS, type BotName, isStandardBot } from './bots/bots.js';
export type { Bot, BotView } from './bots/own-bot.js';
export { skillBot, skillOf } from './bots/skill.js';
export { type Calibration, type CalibrationSample, calibrate } from './calibrate/calibrate.js';
export { fitSkill, type SkillFit } from './calibrate/fit-skills.js';
export { type BotMeasurement, type PlayerModel, parseModel } from './calibrate/model.js';
export { type Prediction, predictWinRate } from './calibrate/predict.js';
export { checkLevel } from './check/check-level.js';
export type { Finding, FindingCode } from './check/finding.js';
export { type CompareOptions, type Comparison, compare, playsTheSame } from './compare/compare.js';
export { generate } from './generate/generate.js';
export { helpGenerate } from './generate/make-one.js';
export {
  BLOCKERS,
  type GeneratedLevel,
  type GenerateJob,
  type GenerateOptions,
  type GenerateProgress,
  GOAL_KINDS,
  SET_UPS,
  SYMMETRIES,
  type VerifiedPuzzle,
  type VerifiedWinRate,
} from './generate/request.js';
export type { ExplainedMove } from './hints/explainer.js';
export { type Hint, type HintOptions, hint, hintAsync, type Suggestion } from './hints/hint.js';
export { hintSnapshot, type SnapshotHint } from './hints/snapshot-hint.js';
export { review } from './review/review.js';
export type { MoveVerdict, Review, ReviewedMove, ReviewOptions } from './review/types.js';
export { helpSolve } from './solve/help.js';
export { solve, solve$ } from './solve/solve.js';
export {
  ALGORITHMS,
  type Algorithm,
  ASSUMPTIONS,
  type Assumption,
  HEURISTICS,
  type HelpJob,
  type Heuristic,
  type HeuristicName,
  type SolveEvent,
  type SolveHelpers,
  type SolveOptions,
  type SolveProgress,
  type SolveResult,
  type SolveTrace,
  type StopReason,
} from './solve/types.js';
export { LEVERS, type LeverName } from './tune/levers/lever.js';
export { type TuneOptions, type Tuning, tune } from './tune/tune.js';
export type { RunOptions, WorkEvent } from './work/work.js';
