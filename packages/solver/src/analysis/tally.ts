import type { Level } from '@gemfall/core';
import type { GameRecord } from '../bots/game-record.js';

export const SHORTFALL_UNIT = 1e6;

const SUMS = [
  'movesPlayed',
  'legalMoves',
  'cleared',
  'rounds',
  'shuffled',
  'dead',
  'stopped',
  'timedOut',
  'combos',
] as const;

/** What a batch of games came to. It holds only whole numbers, so merging loses nothing and JSON carries it exactly. */
export interface Tally extends Record<(typeof SUMS)[number], number> {
  /** These three have an entry for each game, in order. */
  readonly scores: number[];
  /** Moves to the win, which may lie past the limit; -1 if there was none. */
  readonly wonAfter: number[];
  /** Millionths of the goals that were left at the limit; 0 for a win. */
  readonly shortfalls: number[];
  /** For each game in order, what was left of each goal at the limit. */
  readonly left: number[];
  /** For each goal, the games that ended with it unmet. */
  readonly unmet: number[];
  /** For each cell in reading order, the swaps that used it. Empty unless asked for. */
  heat: number[];
  /** Likewise, the lost games in which an unmet goal still pointed at it. */
  leftovers: number[];
  /** What each goal asks for at the start. */
  targets: readonly number[];
  /** If asked for: how many of each special were made and fired, and each game's moves. */
  readonly made: Record<string, number>;
  readonly fired: Record<string, number>;
  readonly lines: string[][];
}

export function emptyTally(level: Level): Tally {
  const sums = { movesPlayed: 0, legalMoves: 0, cleared: 0, rounds: 0, shuffled: 0, dead: 0, stopped: 0, timedOut: 0 };
  const specials = { made: {}, fired: {}, combos: 0 };
  const perGame = { scores: [], wonAfter: [], shortfalls: [], left: [], lines: [] };
  return { ...sums, ...specials, ...perGame, targets: [], unmet: level.goals.map(() => 0), heat: [], leftovers: [] };
}

export function addGame(tally: Tally, game: GameRecord): void {
  const { targets } = tally;
  tally.movesPlayed += game.movesPlayed;
  tally.legalMoves += game.legalMoves;
  tally.cleared += game.cleared;
  tally.rounds += game.rounds;
  tally.shuffled += Number(game.shuffles > 0);
  tally.dead += Number(game.dead);
  tally.stopped += Number(game.stopped);
  tally.timedOut += Number(game.timedOut);
  let shortfall = 0;
  for (let goal = 0; goal < targets.length; goal++) {
    tally.unmet[goal] += Number(game.goalsLeft[goal] > 0);
    tally.left.push(game.goalsLeft[goal]);
    shortfall += game.goalsLeft[goal] / Math.max(1, targets[goal]) / targets.length;
  }
  tally.scores.push(game.score);
  tally.wonAfter.push(game.wonAfter ?? -1);
  tally.shortfalls.push(Math.ceil(SHORTFALL_UNIT * shortfall));
}

export function addSpecials(counts: Record<string, number>, name: string, count: number): void {
  counts[name] = (Object.hasOwn(counts, name) ? counts[name] : 0) + count;
}

/** Joins the tallies of consecutive batches. */
export function mergeTallies(level: Level, parts: readonly Tally[]): Tally {
  const total = emptyTally(level);
  for (const part of parts) {
    for (const key of SUMS) total[key] += part[key];
    for (const key of ['scores', 'wonAfter', 'shortfalls', 'left'] as const)
      for (const value of part[key]) total[key].push(value);
    for (const key of ['unmet', 'heat', 'leftovers'] as const)
      for (const [index, count] of part[key].entries()) total[key][index] = (total[key][index] ?? 0) + count;
    for (const key of ['made', 'fired'] as const)
      for (const [name, count] of Object.entries(part[key])) addSpecials(total[key], name, count);
    total.lines.push(...part.lines);
    total.targets = part.targets;
  }
  return total;
}

/** Whether a game was won within the level's limit. */
export function isWin(tally: Tally, game: number): boolean {
  return tally.wonAfter[game] >= 0 && tally.shortfalls[game] === 0;
}

export function goalsLeftIn({ left, unmet }: Tally, game: number): number[] {
  return left.slice(game * unmet.length, (game + 1) * unmet.length);
}

export function countWins(tally: Tally): number {
  return tally.scores.reduce((wins, _, game) => wins + Number(isWin(tally, game)), 0);
}

/** The games from worst to best: by what was left of the goals, then by moves needed, then by score. */
export function rankGames({ shortfalls, wonAfter, scores }: Tally): number[] {
  const needed = (game: number): number => (wonAfter[game] < 0 ? Number.MAX_SAFE_INTEGER : wonAfter[game]);
  return scores
    .map((_, game) => game)
    .sort((a, b) => shortfalls[b] - shortfalls[a] || needed(b) - needed(a) || scores[a] - scores[b]);
}
