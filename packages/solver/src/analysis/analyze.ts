import type { Level } from '@gemfall/core';
import { requireLevel, requireOptions } from '../work/arguments.js';
import type { Analysis, GameOutcome, WinRate } from './analysis.js';
import { dealOf, type GameBatch } from './batch.js';
import { suggestStars, winCurve, winRateOf } from './figures.js';
import { describeLosses } from './losses.js';
import { checkFraction, checkWhole } from './option-checks.js';
import { batchOf, checkPlayOptions, Player, type PlayOptions } from './play.js';
import { goalsLeftIn, isWin, rankGames, type Tally } from './tally.js';

const MAX_EXTRA_MOVES = 1000;
/** The unluckiest seeds are replayed several times each to reach this, as long as it adds only half the work. */
const WANTED_REPLAYS = 100;

export interface AnalyzeOptions extends PlayOptions {
  /** Default 200. */
  readonly games?: number;
  /** What `suggestedMoves` aims at; default 0.6. */
  readonly targetWinRate?: number;
  /** How far lost games are played past the limit, to extend the curve. Default half the limit, from 5 to 50. */
  readonly extraMoves?: number;
  readonly heat?: boolean;
  readonly leftovers?: boolean;
  readonly outcomes?: boolean;
}

function extraMovesFor({ moves, goals }: Level, wanted: number | undefined): number {
  if (moves === null || goals.length === 0) return 0;
  return wanted ?? Math.min(50, Math.max(5, Math.ceil(moves / 2)));
}

function replaysFor(level: Level, games: number, ownSeed: boolean | undefined): number {
  const tenth = Math.floor(games / 10);
  if (level.goals.length === 0 || ownSeed || tenth === 0) return 0;
  return tenth * Math.ceil(Math.min(WANTED_REPLAYS, 5 * tenth) / tenth);
}

/** The worst seeds cannot truly be kinder than all of them, so an estimate above the overall rate is only noise. */
function cappedAt(overall: number, { games, wins, winRate, interval: [low, high] }: WinRate): WinRate {
  return { games, wins, winRate: Math.min(winRate, overall), interval: [Math.min(low, overall), high] };
}

function outcomesOf(batch: GameBatch, tally: Tally): GameOutcome[] {
  return tally.scores.map((score, game) => ({
    levelSeed: dealOf(batch, game),
    won: isWin(tally, game),
    wonAfter: tally.wonAfter[game] < 0 ? null : tally.wonAfter[game],
    score,
    left: goalsLeftIn(tally, game),
  }));
}

/** Measures how a bot fares on a level, each game on a fresh level seed. */
export async function analyze(level: Level, options: AnalyzeOptions = {}): Promise<Analysis> {
  requireLevel(level);
  requireOptions(options);
  checkPlayOptions(options);
  checkFraction('targetWinRate', options.targetWinRate);
  checkWhole('extraMoves', options.extraMoves, 0, MAX_EXTRA_MOVES);
  const { games = 200, targetWinRate = 0.6, heat = false, leftovers } = options;
  const replays = replaysFor(level, games, options.ownSeed);
  const player = new Player(options, games + replays);
  const extraMoves = extraMovesFor(level, options.extraMoves);
  const batch: GameBatch = { ...batchOf(level, options, games), heat, leftovers, extraMoves };
  const tally = await player.play(level, batch);
  const overall = winRateOf(tally);
  const ranked = rankGames(tally);

  // The plays that picked these seeds were picked for going badly, so only new plays measure them fairly.
  let unluckiest: WinRate | null = null;
  if (replays > 0) {
    const deals = ranked.slice(0, Math.floor(games / 10)).map((game) => dealOf(batch, game));
    const again = await player.play(level, { ...batchOf(level, options, replays), deals, replay: true });
    unluckiest = cappedAt(overall.winRate, winRateOf(again));
  }

  const perMove = (sum: number): number => (tally.movesPlayed === 0 ? 0 : sum / tally.movesPlayed);
  const winRateByMoves = winCurve(level, tally);
  const enough = winRateByMoves.findIndex((rate) => rate >= targetWinRate);
  const gridOf = (cells: number[]): number[][] =>
    level.board.map((_, row) => cells.slice(row * level.width, (row + 1) * level.width));
  return {
    bot: batch.bot,
    ...overall,
    attemptsPerWin: overall.wins === 0 ? null : games / overall.wins,
    meanScore: tally.scores.reduce((sum, score) => sum + score, 0) / games,
    movesPlayed: tally.movesPlayed,
    meanLegalMoves: perMove(tally.legalMoves),
    meanCleared: perMove(tally.cleared),
    meanRounds: perMove(tally.rounds),
    winRateByMoves,
    targetWinRate,
    suggestedMoves: enough < 0 ? null : enough,
    suggestedStars: suggestStars(level, tally),
    ...describeLosses(level, tally, extraMoves),
    shuffleRate: tally.shuffled / games,
    deadRate: tally.dead / games,
    stopped: tally.stopped,
    unluckiest,
    worstSeed: dealOf(batch, ranked[0]),
    ...(heat ? { heat: gridOf(tally.heat) } : {}),
    ...(leftovers ? { leftovers: gridOf(tally.leftovers) } : {}),
    ...(options.outcomes ? { outcomes: outcomesOf(batch, tally) } : {}),
  };
}
