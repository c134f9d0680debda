import { boardRows, type Cell, createGame, type GameState, type Turn } from '@gemfall/core';
import type { Command } from 'commander';
import type { LoadedLevel } from '../input/load.js';
import { defineGameCommand, type GameOptions } from '../input/one-level.js';
import { examples } from '../options/examples.js';
import { drawBoard, drawState } from '../output/board.js';
import { colors } from '../output/colors.js';
import { print } from '../output/streams.js';
import { jsonLine, plainText } from '../output/text.js';
import { describeTurn, drawRounds } from '../output/turn.js';

interface Options extends GameOptions {
  readonly steps?: boolean;
}

function printJson({ file, level, moves }: LoadedLevel, withSteps?: boolean): void {
  const game = createGame(level);
  const turns = moves.map((text) => {
    const { move, rounds, cleared, score, capped, steps } = game.play(text);
    return { move, rounds, cleared, score, capped, steps: withSteps ? steps : undefined };
  });
  const { status, score, board, legalMoves, movesLeft, goals } = game.state;
  const layer = (digitOf: (cell: Cell) => number): string[] =>
    board.map((cells) => cells.map((cell) => (cell ? digitOf(cell) : 0)).join(''));
  const layers = {
    jelly: level.jelly ? layer(({ jelly }) => jelly) : undefined,
    locks: level.locks ? layer(({ locked }) => Number(locked)) : undefined,
  };
  const rows = boardRows(board, level.rules.effects);
  print(jsonLine({ file, status, score, movesLeft, goals, board: rows, ...layers, legalMoves, turns }));
}

function printRounds({ level }: LoadedLevel, before: GameState, turn: Turn): void {
  drawRounds(level, before.board, turn).forEach(({ board, events }, index) => {
    print(['', `Round ${index + 1}: ${events.join('; ')}`, ...board].join('\n'));
  });
  print();
}

function printForPeople(loaded: LoadedLevel, withSteps?: boolean): void {
  const { level, moves } = loaded;
  const game = createGame(level);
  if (level.name) print(colors.bold(plainText(level.name)));
  if (withSteps && moves.length > 0) print([...drawBoard(level, game.state.board), ''].join('\n'));
  moves.forEach((move, index) => {
    const before = game.state;
    const turn = game.play(move);
    print(`${index + 1}. ${describeTurn(turn)}`);
    if (withSteps) printRounds(loaded, before, turn);
  });
  if (moves.length > 0 && !withSteps) print();
  const { status, legalMoves } = game.state;
  print(drawState(level, game.state).join('\n'));
  print(status === 'playing' ? `Legal moves: ${legalMoves.join(' ')}` : `The game is ${status}.`);
}

export function define(command: Command): void {
  command.description('play moves on a level and show the result').option('--steps', 'draw each round of each move');
  defineGameCommand(command, (loaded, { json, steps }: Options) =>
    (json ? printJson : printForPeople)(loaded, steps),
  ).addHelpText(
    'after',
    examples({
      'replay level.yaml': 'show the opening board and its legal moves',
      'replay level.yaml --moves "c3-c4 d1-e1" --steps': 'follow two moves round by round',
      'replay saved-game.json --json': 'see where a saved game stands',
    }),
  );
}
