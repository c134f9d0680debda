import { dealsAfresh, type Level } from '@gemfall/core';
import { abilitiesOf } from '@gemfall/core/internal';
import type { BotName, PlayOptions } from '@gemfall/solver';
import { type Command, Option } from 'commander';
import type { LevelContext } from '../batch/batch.js';
import type { LoadedLevel } from '../input/load.js';
import type { Source } from '../input/sources.js';
import { sendLevel } from '../jobs/receive-level.js';
import type { Runner } from '../jobs/runner.js';
import type { LevelOptions } from '../options/shared.js';
import { seed, wholeNumber } from '../options/values.js';
import { printWarning } from '../output/streams.js';
import { grouped } from '../output/text.js';
import { BOT_CHOICES, botFor, botNames, botOfProject, checkBotsFirst } from './bots.js';

/** The flags of every command that measures levels with bots. */
export interface PlayFlags extends LevelOptions {
  readonly bot?: readonly BotName[];
  readonly games?: number;
  readonly nodes?: number;
  readonly seed: number;
  readonly ownSeed?: boolean;
  readonly manyDeals?: boolean;
}

/** Both are quick. A bot that looks ahead takes about fifty times as long, so it must be asked for. */
export const QUICK_BOTS: readonly BotName[] = ['greedy', 'casual'];

/** Those of --bot, or else the one that the levels' project names, or else the usual ones. */
export function botsOf({ bot }: PlayFlags, sources: readonly Source[], usual: readonly BotName[]): BotName[] {
  return [...new Set(bot ?? [botOfProject(sources.map(({ file }) => file)) ?? usual].flat())];
}

/** `bots` and `games` word what happens without those two flags; a number of games is also their default. */
export function addPlayOptions(command: Command, bots: string, games: number | string): void {
  const [help, count] = typeof games === 'string' ? [games] : ['games for each level and bot', games];
  checkBotsFirst(command);
  command
    .option('--bot <names>', `any of ${BOT_CHOICES} (default: ${bots})`, botNames)
    .option('--games <n>', help, wholeNumber(1, 1_000_000), count)
    .option('--nodes <n>', "simulated moves for each of a bot's decisions", wholeNumber(1))
    .option('--seed <n>', "decides the games' level seeds, the same for every bot", seed, 0)
    .option('--own-seed', "deal every game from the level's own seed, even if its players get new deals")
    .addOption(
      new Option('--many-deals', 'deal every game anew, even if the level has a fixed seed').conflicts([
        'ownSeed',
        'levelSeed',
      ]),
    );
}

/** The flags that the solver takes as they are. */
export function playSettings({ games, nodes, seed, ownSeed, manyDeals, levelSeed }: PlayFlags): PlayOptions {
  return { games, nodes, seed, ownSeed: manyDeals ? false : ownSeed || levelSeed !== undefined || undefined };
}

function distributeOn(runner: Runner): PlayOptions['distribute'] {
  return (batch, onPart, level) => {
    const data = sendLevel(level);
    return runner.split(
      'analyze',
      batch.games.length,
      (first, end) => ({ level: data, batch: { ...batch, games: batch.games.slice(first, end) } }),
      onPart,
    );
  };
}

/** Has a measurement played on the runner's threads, as step `step` of a level's `steps` on the progress bar. */
export function onRunner({ runner, progress }: LevelContext, label: string, step = 0, steps = 1): PlayOptions {
  return {
    signal: runner.signal,
    distribute: distributeOn(runner),
    onProgress: ({ games, total }) => progress((step + games / total) / steps, `${label}: ${grouped(games)} games`),
  };
}

export async function forEachBot<Result>(
  bots: readonly BotName[],
  context: LevelContext,
  measure: (options: PlayOptions) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [step, bot] of bots.entries())
    results.push(await measure({ ...onRunner(context, bot, step, bots.length), bot: botFor(bot) }));
  return results;
}

export function warnOfIgnoredMoves({ file, moves }: LoadedLevel): void {
  if (moves.length > 0) printWarning(`${file}: its moves are ignored, since every game starts from the beginning`);
}

/** Whether players always get one deal of this level, while the bots were told to play others. */
export const isOnOtherDeals = (level: Level, { ownSeed }: PlayOptions): boolean =>
  ownSeed === false && !dealsAfresh(level) && abilitiesOf(level).hasChance;
