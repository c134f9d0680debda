import type { Level } from '@gemfall/core';
import { BOTS, type BotName } from '../bots/bots.js';
import { checkChoice, optionFault } from '../work/options.js';
import type { RunOptions } from '../work/work.js';
import type { Analysis, WinRate } from './analysis.js';
import { type AnalysisProgress, type GameBatch, helpAnalyze, levelSeedOf } from './batch.js';
import { hardestGoal, suggestStars, winCurve, winRateOf } from './figures.js';
import { checkFraction, checkWhole } from './option-checks.js';
import { countWins, mergeTallies, rankGames, type Tally } from './tally.js';

const MAX_GAMES = 1_000_000;
const MAX_EXTRA_MOVES = 1000;

export interface AnalyzeOptions extends RunOptions<AnalysisProgress> {
  /** Default `greedy`. */
  readonly bot?: BotName;
  /** Default 200. */
  readonly games?: number;
  /** Simulated moves for each of the bot's decisions. */
  readonly nodes?: number;
  /** Decides every game's level seed and bot seed, the same for all bots. */
  readonly seed?: number;
  /** What `suggestedMoves` aims at; default 0.6. */
  readonly targetWinRate?: number;
  /** How far lost games are played past the limit, to extend the curve. Default half the limit, from 5 to 50. */
  readonly extraMoves?: number;
  readonly heat?: boolean;
  /**
   * Plays the games elsewhere. It may cut `batch.games` into slices of any size, and must give `onPart` each slice's
   * `helpAnalyze` result and where the slice began, in any order. The analysis stays the same.
   */
  readonly distribute?: (batch: GameBatch, onPart: (tally: Tally, first: number) => void) => Promise<void>;
}

function extraMovesFor({ moves, goals }: Level, wanted: number | undefined): number {
  if (moves === null || goals.length === 0) return 0;
  return wanted ?? Math.min(50, Math.max(5, Math.ceil(moves / 2)));
}

function checkOptions({ bot, games, nodes, seed, targetWinRate, extraMoves }: AnalyzeOptions): void {
  checkChoice('bot', bot, BOTS);
  checkWhole('games', games, 1, MAX_GAMES);
  checkWhole('nodes', nodes, 1);
  checkWhole('seed', seed);
  checkFraction('targetWinRate', targetWinRate);
  checkWhole('extraMoves', extraMoves, 0, MAX_EXTRA_MOVES);
}

async function play(
  level: Level,
  batch: GameBatch,
  { distribute, signal }: AnalyzeOptions,
  onProgress: (games: number, wins: number) => void,
): Promise<Tally> {
  if (!distribute)
    return helpAnalyze(level, batch, { signal, onProgress: ({ games, wins }) => onProgress(games, wins) });
  signal?.throwIfAborted();
  const parts = new Map<number, Tally>();
  let [games, wins] = [0, 0];
  await distribute(batch, (tally, first) => {
    parts.set(first, tally);
    games += tally.scores.length;
    wins += countWins(tally);
    onProgress(games, wins);
  });
  signal?.throwIfAborted();
  const inOrder = [...parts].sort(([a], [b]) => a - b).map(([, tally]) => tally);
  const merged = mergeTallies(level, inOrder);
  if (merged.scores.length === batch.games.length) return merged;
  throw optionFault(`distribute gave back ${merged.scores.length} of ${batch.games.length} games`);
}

/** Measures how a bot fares on a level, each game on a fresh level seed. */
export async function analyze(level: Level, options: AnalyzeOptions = {}): Promise<Analysis> {
  checkOptions(options);
  const { bot = 'greedy', games = 200, nodes, seed = 0, targetWinRate = 0.6, heat = false, onProgress } = options;
  const replays = level.goals.length > 0 ? Math.floor(games / 10) : 0;
  const total = games + replays;
  const batch: GameBatch = {
    ...{ bot, nodes, seed, heat, replay: false },
    games: Array.from({ length: games }, (_, game) => game),
    extraMoves: extraMovesFor(level, options.extraMoves),
  };
  const tally = await play(level, batch, options, (played, wins) => onProgress?.({ games: played, wins, total }));
  const overall = winRateOf(tally);
  const ranked = rankGames(tally);

  // The plays that picked these seeds were picked for going badly, so only new plays measure them fairly.
  let unluckiest: WinRate | null = null;
  if (replays > 0) {
    const again = { ...batch, games: ranked.slice(0, replays), replay: true, extraMoves: 0, heat: false };
    const report = (played: number, wins: number): void =>
      onProgress?.({ games: games + played, wins: overall.wins + wins, total });
    unluckiest = winRateOf(await play(level, again, options, report));
  }

  const perMove = (sum: number): number => (tally.movesPlayed === 0 ? 0 : sum / tally.movesPlayed);
  const winRateByMoves = winCurve(level, tally);
  const enough = winRateByMoves.findIndex((rate) => rate >= targetWinRate);
  const heatRow = (_: unknown, row: number): number[] => tally.heat.slice(row * level.width, (row + 1) * level.width);
  return {
    bot,
    ...overall,
    meanScore: tally.scores.reduce((sum, score) => sum + score, 0) / games,
    movesPlayed: tally.movesPlayed,
    meanLegalMoves: perMove(tally.legalMoves),
    meanCleared: perMove(tally.cleared),
    meanRounds: perMove(tally.rounds),
    winRateByMoves,
    targetWinRate,
    suggestedMoves: enough < 0 ? null : enough,
    suggestedStars: suggestStars(level, tally),
    hardestGoal: hardestGoal(level, tally),
    shuffleRate: tally.shuffled / games,
    deadRate: tally.dead / games,
    stopped: tally.stopped,
    unluckiest,
    worstSeed: levelSeedOf(seed, ranked[0]),
    ...(heat ? { heat: level.board.map(heatRow) } : {}),
  };
}
