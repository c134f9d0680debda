import { boardRows, createGame, type GameState, type Turn } from '@gemfall/core';
import { makeLog } from '@gemfall/core/audit';
import { layersOf } from '@gemfall/core/internal';
import { type Command, Option } from 'commander';
import type { LoadedLevel } from '../input/load.js';
import { defineGameCommand, type GameOptions } from '../input/one-level.js';
import { examples } from '../options/examples.js';
import { drawBoard } from '../output/board/grid.js';
import { drawState } from '../output/board/state.js';
import { colors } from '../output/colors.js';
import { print } from '../output/streams.js';
import { jsonLine, plainText } from '../output/text.js';
import { describeTurn, drawScenes, whyLost } from '../output/turn.js';

interface Options extends GameOptions {
  readonly steps?: boolean;
  readonly log?: boolean;
}

function printJson({ file, level, moves }: LoadedLevel, withSteps?: boolean): void {
  const game = createGame(level);
  const turns = moves.map((text) => {
    const { move, rounds, cleared, score, capped, steps } = game.act(text);
    return { move, rounds, cleared, score, capped, steps: withSteps ? steps : undefined };
  });
  const { status, score, board, legalMoves, movesLeft, goals } = game.state;
  const rows = boardRows(board, level.rules.effects, level.rules.blockers);
  print(jsonLine({ file, status, score, movesLeft, goals, board: rows, ...layersOf(level, board), legalMoves, turns }));
}

function printScenes({ level }: LoadedLevel, before: GameState, turn: Turn): void {
  for (const { title, board, events } of drawScenes(level, before.board, turn))
    print(['', `${title}: ${events.join('; ')}`, ...board].join('\n'));
  print();
}

function printForPeople(loaded: LoadedLevel, withSteps?: boolean): void {
  const { level, moves } = loaded;
  const game = createGame(level);
  if (level.name) print(colors.bold(plainText(level.name)));
  if (withSteps && moves.length > 0) print([...drawBoard(level, game.state.board), ''].join('\n'));
  moves.forEach((move, index) => {
    const before = game.state;
    const turn = game.act(move);
    print(`${index + 1}. ${describeTurn(turn)}`);
    if (withSteps) printScenes(loaded, before, turn);
  });
  if (moves.length > 0 && !withSteps) print();
  const { status, legalMoves } = game.state;
  print(drawState(level, game.state).join('\n'));
  if (status === 'playing') print(`Legal moves: ${legalMoves.join(' ')}`);
  else print(status === 'won' ? 'The game is won.' : `The game is lost. ${whyLost(game.state)}`);
}

function printGame(loaded: LoadedLevel, { json, steps, log }: Options): void {
  if (log) print(makeLog(loaded.level, loaded.moves).trimEnd().split('\n').map(plainText).join('\n'));
  else (json ? printJson : printForPeople)(loaded, steps);
}

export function define(command: Command): void {
  command.description('play moves on a level and show the result').option('--steps', 'draw each round of each move');
  command.addOption(new Option('--log', 'print the game as a log that audit reads').conflicts(['steps', 'json']));
  defineGameCommand(command, printGame).addHelpText(
    'after',
    examples({
      'replay level.yaml': 'show the opening board and its legal moves',
      'replay level.yaml --moves "c3-c4 d1-e1" --steps': 'follow two moves round by round',
      'replay saved-game.json --json': 'see where a saved game stands',
    }),
  );
}
