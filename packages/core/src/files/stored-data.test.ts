// The fixtures are what version 1 wrote. They are never rewritten: a new version adds its own beside them.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { boardRows, createGame, makeLevel } from '../index.js';
import { readGame } from './index.js';

const open = (fileName: string) =>
  readGame(readFileSync(new URL(`fixtures/${fileName}`, import.meta.url)), { fileName });
const written = JSON.parse(readFileSync(new URL('fixtures/level-v1.json', import.meta.url), 'utf8'));

describe('version 1', () => {
  it.each([
    ['level-v1.json', []],
    ['level-v1.yaml', []],
    ['level-v1.txt', []],
    ['game-v1.json', ['c3-c4']],
    ['link-v1.txt', ['c3-c4']],
  ])('%s opens and plays the same', (fileName, stored) => {
    const { level, moves } = open(fileName);
    expect(makeLevel(level)).toEqual(written);
    expect(moves).toEqual(stored);
    const { state } = createGame(level, { moves: ['c3-c4'] });
    expect(state.score).toBe(60);
    expect(boardRows(state.board)).toEqual(['_ B I B S', 'G Y Y G B', 'G B G R- X2', 'B G R- Y *']);
  });
});
