import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createGame, type Game } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { readPuzzle } from './read-puzzle.js';

const folder = new URL('.', import.meta.url);
const solve = (...args: string[]) =>
  spawnSync(process.execPath, ['solve.js', ...args], { cwd: folder, encoding: 'utf8' });

function canWinWithin(game: Game, moves: number): boolean {
  if (game.state.status !== 'playing' || moves === 0) return game.state.status === 'won';
  return game.state.legalMoves.some((move) => {
    game.play(move);
    const wins = canWinWithin(game, moves - 1);
    game.undo();
    return wins;
  });
}

describe('solve.js', () => {
  it('proves a solution that replays and that no shorter one beats', () => {
    const { status, stdout } = solve('puzzle.txt', '--json');
    const { moves, optimal } = JSON.parse(stdout);
    const level = readPuzzle(readFileSync(new URL('puzzle.txt', folder)));
    expect([status, optimal, moves.length]).toEqual([0, true, 4]);
    expect(createGame(level, { moves }).state.status).toBe('won');
    expect(canWinWithin(createGame(level), moves.length - 1)).toBe(false);
  });

  it('passes on the solver’s flags and exit status', () => {
    const { status, stdout } = solve('puzzle.txt', '--json', '--algo', 'bfs', '--nodes', '1');
    expect([status, JSON.parse(stdout).status]).toEqual([3, 'unknown']);
  });

  it.each([
    [[], /^usage: /],
    [['missing.txt'], /^missing\.txt: .*no such file.*\n$/],
    [['README.md'], /^README\.md: line 1: the quota .*\n$/],
  ])('refuses %j with one line', (args, message) => {
    expect(solve(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});
