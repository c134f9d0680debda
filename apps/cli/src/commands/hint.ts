import { createGame, makeMove, parseMove, parseMoves } from '@gemfall/core';
import { hint } from '@gemfall/solver';
import type { Command } from 'commander';
import type { LoadedLevel } from '../input/load.js';
import { defineGameCommand, type GameOptions } from '../input/one-level.js';
import { examples } from '../options/examples.js';
import { seconds, seed, wholeNumber } from '../options/values.js';
import { drawState } from '../output/board/state.js';
import { describeHint } from '../output/hint.js';
import { print } from '../output/streams.js';
import { jsonLine, plainText } from '../output/text.js';

interface Options extends GameOptions {
  readonly time?: number;
  readonly nodes?: number;
  readonly seed?: number;
  readonly recent?: string;
  readonly only?: string;
  readonly prove?: number;
}

function printHint({ file, level, moves }: LoadedLevel, options: Options): void {
  const { time, prove, nodes, seed, recent = '', only, json } = options;
  const game = createGame(level, { moves });
  const found = hint(game, {
    timeMs: time && 1000 * time,
    proveMs: prove && 1000 * prove,
    nodes,
    seed,
    recent: parseMoves(recent).map(makeMove),
    only: only === undefined ? undefined : parseMoves(only).map(makeMove),
  });
  if (json) {
    print(jsonLine({ file, ...found }));
    return;
  }
  print([...drawState(level, game.state, Object.values(parseMove(found.move))), '', ...describeHint(found)].join('\n'));
  for (const { move, reason } of found.alternatives) print(` or ${move}: ${plainText(reason)}`);
}

export function define(command: Command): void {
  command
    .description('suggest a move, without looking at hidden refills')
    .option('--time <seconds>', 'how long to think (default: 0.1, or no limit with --nodes)', seconds)
    .option('--prove <seconds>', 'where nothing is hidden, think up to this long for a proof', seconds)
    .option('--nodes <n>', 'simulated moves to spend; unlike time, reproducible', wholeNumber(1))
    .option('--seed <n>', "seed the hint's guesses at the refill", seed)
    .option('--recent <moves>', 'hints already given in this position, to get another')
    .option('--only <moves>', 'choose among these moves');
  defineGameCommand(command, printHint).addHelpText(
    'after',
    examples({
      'hint level.yaml --moves "c3-c4 d1-e1"': 'what to play after two moves',
      'hint saved-game.json --time 2': 'think for longer',
    }),
  );
}
