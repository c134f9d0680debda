import type { Level } from '@gemfall/core';
import { wilsonInterval } from '../bots/wilson.js';
import type { WinRate } from './analysis.js';
import { countWins, isWin, type Tally } from './tally.js';

/** The shares of wins that stay below the first star and the last. The very lowest score would sink as games are added. */
const FIRST_STAR_QUANTILE = 0.05;
const TOP_STAR_QUANTILE = 0.85;

export function winRateFrom(wins: number, games: number): WinRate {
  return { games, wins, winRate: wins / games, interval: wilsonInterval(wins, games) };
}

export const winRateOf = (tally: Tally): WinRate => winRateFrom(countWins(tally), tally.scores.length);

/** The share of games won within each number of moves, up to the last win. */
export function winCurve(level: Level, { wonAfter }: Tally): number[] {
  if (level.goals.length === 0) return [];
  const lastWin = wonAfter.reduce((last, moves) => Math.max(last, moves), 0);
  const wins = new Array<number>(lastWin + 1).fill(0);
  for (const moves of wonAfter) if (moves >= 0) wins[moves]++;
  for (let moves = 1; moves <= lastWin; moves++) wins[moves] += wins[moves - 1];
  return wins.map((count) => count / wonAfter.length);
}

/** Keeps two significant digits, or three where the first is a 1. */
export function roundDown(value: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(value / 2)) - 1);
  return Math.floor(value / unit) * unit;
}

function starQuantiles(count: number): number[] {
  if (count === 3) return [FIRST_STAR_QUANTILE, 0.5, TOP_STAR_QUANTILE];
  const step = (TOP_STAR_QUANTILE - FIRST_STAR_QUANTILE) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, star) => FIRST_STAR_QUANTILE + star * step);
}

export function suggestStars(level: Level, tally: Tally, count = 3): number[] {
  const scores = tally.scores.filter((_, game) => level.goals.length === 0 || isWin(tally, game)).sort((a, b) => a - b);
  if (scores.length === 0) return [];
  const exact = starQuantiles(count).map((share) => scores[Math.floor(share * scores.length)]);
  const rounded = exact.map(roundDown);
  // The wins of a score goal lie so close together that rounding can merge two stars.
  return [...new Set(new Set(rounded).size === exact.length ? rounded : exact)];
}
