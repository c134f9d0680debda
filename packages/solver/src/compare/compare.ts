import { type Level, makeLevel } from '@gemfall/core';
import { abilitiesOf } from '@gemfall/core/internal';
import { checkWhole } from '../analysis/option-checks.js';
import { batchOf, checkPlayOptions, onlyDealOf, Player, type PlayOptions } from '../analysis/play.js';
import { countWins, isWin, type Tally } from '../analysis/tally.js';
import type { BotName } from '../bots/bots.js';
import { nameOfBot } from '../bots/own-bot.js';
import { requireLevel, requireOptions } from '../work/arguments.js';
import { pairedInterval } from './paired.js';

const FALSE_ALARM_RISK = 0.05;

export interface CompareOptions extends PlayOptions {
  /** For each version; default 1,000. */
  readonly games?: number;
  /** How many comparisons are judged together. Intervals widen so that all of them hold at once 95% of the time. */
  readonly comparisons?: number;
}

/** Two versions of a level, played on the same seeds. */
export interface Comparison {
  readonly bot: BotName;
  readonly games: number;
  /** The two win rates, and the second less the first. */
  readonly before: number;
  readonly after: number;
  readonly change: number;
  /** Where the true change lies. */
  readonly interval: readonly [number, number];
  /** Whether the interval leaves out 0. */
  readonly significant: boolean;
  readonly meanScoreBefore: number;
  readonly meanScoreAfter: number;
}

function playedParts(level: Level, ownSeed: boolean | undefined): string {
  const blank = { name: '', stars: [], par: null, reseed: false, meta: undefined };
  const seed = abilitiesOf(level).hasChance ? onlyDealOf(level, { ownSeed }) : null;
  return JSON.stringify(makeLevel({ ...level, ...blank, seed }));
}

/** Whether two levels differ only in what no game depends on, such as a name or stars. */
export function playsTheSame(first: Level, second: Level, input: Pick<PlayOptions, 'ownSeed'> = {}): boolean {
  for (const level of [first, second]) requireLevel(level);
  requireOptions(input);
  const { ownSeed } = input;
  const isSamePlugin = first.plugins.every((plugin, index) => plugin === second.plugins[index]);
  return isSamePlugin && playedParts(first, ownSeed) === playedParts(second, ownSeed);
}

/** Plays two versions of a level on the same seeds, and tests the paired difference in wins. */
export async function compare(before: Level, after: Level, options: CompareOptions = {}): Promise<Comparison> {
  requireOptions(options);
  checkPlayOptions(options);
  checkWhole('comparisons', options.comparisons, 1, 1e9);
  const { bot = 'greedy', games = 1000, comparisons = 1 } = options;
  const isSame = playsTheSame(before, after, options);
  const player = new Player(options, isSame ? games : 2 * games);
  const first = await player.play(before, batchOf(before, options, games));
  const second = isSame ? first : await player.play(after, batchOf(after, options, games));

  const wonOnlyIn = (one: Tally, other: Tally): number =>
    one.scores.filter((_, game) => isWin(one, game) && !isWin(other, game)).length;
  const [gained, lost] = [wonOnlyIn(second, first), wonOnlyIn(first, second)];
  const interval = isSame ? ([0, 0] as const) : pairedInterval(gained, lost, games, FALSE_ALARM_RISK / comparisons);
  const meanScore = ({ scores }: Tally): number => scores.reduce((sum, score) => sum + score, 0) / games;
  return {
    bot: nameOfBot(bot),
    games,
    before: countWins(first) / games,
    after: countWins(second) / games,
    change: (gained - lost) / games,
    interval,
    significant: interval[0] > 0 || interval[1] < 0,
    meanScoreBefore: meanScore(first),
    meanScoreAfter: meanScore(second),
  };
}
