import { GemfallError } from '@gemfall/core';
import { type BotName, review } from '@gemfall/solver';
import type { Command } from 'commander';
import type { LoadedLevel } from '../../input/load.js';
import { defineGameCommand, type GameOptions } from '../../input/one-level.js';
import { BOT_CHOICES, botFor, botName, checkBotsFirst } from '../../lab/bots.js';
import { examples } from '../../options/examples.js';
import { addPageOption, linkTo, type PageOptions } from '../../options/page.js';
import { seed, wholeNumber } from '../../options/values.js';
import { startProgress } from '../../output/progress.js';
import { print } from '../../output/streams.js';
import { jsonLine } from '../../output/text.js';
import { describeReview } from './describe.js';

interface Options extends GameOptions, PageOptions {
  readonly bot?: BotName;
  readonly samples?: number;
  readonly seed?: number;
  readonly link?: boolean;
}

async function printReview({ file, level, moves }: LoadedLevel, options: Options): Promise<void> {
  if (moves.length === 0)
    throw new GemfallError('invalid-option', 'there are no moves to review; give a saved game, a link or --moves');
  const { bot, samples, seed } = options;
  const bar = startProgress(1);
  const { progress, ...found } = await review(level, {
    moves,
    bot: bot && botFor(bot),
    samples,
    seed,
    onProgress: (soFar) => bar.update(soFar.progress, 'playing on from each move'),
  }).finally(bar.stop);
  const link = options.link ? `${linkTo(level, moves, options)}&review=1` : undefined;
  if (options.json) print(jsonLine({ file, ...found, link }));
  else print([...describeReview(level, moves, found), ...(link ? ['', link] : [])].join('\n'));
}

export function define(command: Command): void {
  checkBotsFirst(command);
  command
    .description('judge each move of a game, by what the player could see')
    .option('--bot <name>', `who is assumed to play on: ${BOT_CHOICES} (default: greedy)`, botName)
    .option('--samples <n>', 'games played on from each move at first (default: 128)', wholeNumber(1, 1_000_000))
    .option('--seed <n>', 'seed the guesses at the refill', seed)
    .option('--link', 'print a link that opens the review in the web game');
  addPageOption(command);
  defineGameCommand(command, printReview).addHelpText(
    'after',
    examples({
      'review saved-game.json': 'see which moves cost most, and how much was luck',
      'review level.yaml --moves "c3-c4 d1-e1" --bot casual': 'judge two moves for a weaker player',
    }),
  );
}
