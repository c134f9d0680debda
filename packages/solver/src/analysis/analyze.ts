import type { Level } from '@gemfall/core';
import { requireLevel, requireOptions } from '../work/arguments.js';
import type { Analysis, GameOutcome, PlayedGame, SpecialsUsed, WinRate } from './analysis.js';
import { dealOf, type GameBatch } from './batch.js';
import { suggestStars, winCurve, winRateOf } from './figures.js';
import { describeLosses } from './losses.js';
import { checkFraction, checkWhole } from './option-checks.js';
import { batchOf, checkPlayOptions, onlyDealOf, Player, type PlayOptions } from './play.js';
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
  readonly specials?: boolean;
  /** Names of specials. For each, the games are played again with one of it on the opening board. */
  readonly boosters?: readonly string[];
  /** Adds the moves of `typicalLoss` and `worstGame`. */
  readonly examples?: boolean;
}

function extraMovesFor({ moves, goals }: Level, wanted: number | undefined): number {
  if (moves === null || goals.length === 0) return 0;
  return wanted ?? Math.min(50, Math.max(5, Math.ceil(moves / 2)));
}

function replaysFor(level: Level, games: number, levelSeed: number | null): number {
  const tenth = Math.floor(games / 10);
  if (level.goals.length === 0 || levelSeed !== null || tenth === 0) return 0;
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

function specialsOf({ made, fired, combos, scores }: Tally): SpecialsUsed {
  const means = (counts: Record<string, number>): Record<string, number> =>
    Object.fromEntries(
      Object.entries(counts)
        .sort()
        .map(([name, count]) => [name, count / scores.length]),
    );
  const all = (counts: Record<string, number>): number =>
    Object.values(counts).reduce((a, b) => a + b, 0) / scores.length;
  return {
    made: means(made),
    fired: means(fired),
    allMade: all(made),
    allFired: all(fired),
    combos: combos / scores.length,
  };
}

/** A game's number decides all its seeds, so it can be played again by itself, this time keeping its moves. */
async function playAgain(player: Player, level: Level, batch: GameBatch, game: number): Promise<PlayedGame> {
  const { lines } = await player.play(level, { ...batch, games: [game], lines: true });
  return { levelSeed: dealOf(batch, game), moves: lines[0] };
}

/** Measures how a bot fares on a level, on the deals that its players get. */
export async function analyze(level: Level, options: AnalyzeOptions = {}): Promise<Analysis> {
  requireLevel(level);
  requireOptions(options, 'boosters');
  checkPlayOptions(options);
  checkFraction('targetWinRate', options.targetWinRate);
  checkWhole('extraMoves', options.extraMoves, 0, MAX_EXTRA_MOVES);
  const { games = 200, targetWinRate = 0.6, heat = false, leftovers } = options;
  const levelSeed = onlyDealOf(level, options);
  const replays = replaysFor(level, games, levelSeed);
  const boosters = (options.boosters ?? []).filter(
    (name) => level.goals.length > 0 && level.rules.specials && Object.hasOwn(level.rules.effects, name),
  );
  const player = new Player(options, games * (1 + boosters.length) + replays);
  const extraMoves = extraMovesFor(level, options.extraMoves);
  const batch = batchOf(level, options, games);
  const tally = await player.play(level, { ...batch, heat, leftovers, extraMoves, specials: options.specials });
  const overall = winRateOf(tally);
  const ranked = rankGames(tally);

  // The plays that picked these seeds were picked for going badly, so only new plays measure them fairly.
  let unluckiest: WinRate | null = null;
  if (replays > 0) {
    const deals = ranked.slice(0, Math.floor(games / 10)).map((game) => dealOf(batch, game));
    const again = await player.play(level, { ...batchOf(level, options, replays), deals, replay: true });
    unluckiest = cappedAt(overall.winRate, winRateOf(again));
  }

  const withBoosters: Record<string, WinRate> = {};
  for (const booster of boosters) withBoosters[booster] = winRateOf(await player.play(level, { ...batch, booster }));
  const losses = level.goals.length === 0 ? 0 : games - overall.wins;
  const examples = options.examples && {
    typicalLoss: losses === 0 ? null : await playAgain(player, level, batch, ranked[losses >> 1]),
    worstGame: await playAgain(player, level, batch, ranked[0]),
  };

  const perMove = (sum: number): number => (tally.movesPlayed === 0 ? 0 : sum / tally.movesPlayed);
  const winRateByMoves = winCurve(level, tally);
  const enough = winRateByMoves.findIndex((rate) => rate >= targetWinRate);
  const gridOf = (cells: number[]): number[][] =>
    level.board.map((_, row) => cells.slice(row * level.width, (row + 1) * level.width));
  return {
    bot: batch.bot,
    ...overall,
    levelSeed,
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
    countdownRate: tally.timedOut / games,
    stopped: tally.stopped,
    unluckiest,
    worstSeed: dealOf(batch, ranked[0]),
    ...(heat ? { heat: gridOf(tally.heat) } : {}),
    ...(leftovers ? { leftovers: gridOf(tally.leftovers) } : {}),
    ...(options.outcomes ? { outcomes: outcomesOf(batch, tally) } : {}),
    ...(options.specials ? { specials: specialsOf(tally) } : {}),
    ...(options.boosters ? { withBoosters } : {}),
    ...examples,
  };
}
