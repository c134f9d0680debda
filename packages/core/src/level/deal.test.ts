import { expect, it } from 'vitest';
import { readLevel, writeLevel } from '../files/index.js';
import { boardRows, createGame, dealsAfresh, loadGame, parseLevel } from '../index.js';

const level = (more: object = {}) => parseLevel({ board: Array(5).fill('?????'), ...more });

it.each([
  [{}, true],
  [{ seed: 0 }, false],
  [{ seed: 7 }, false],
  [{ seed: 0, reseed: true }, true],
])('%j gets a new deal for each attempt: %s, in every format and in a saved game', (keys, isFresh) => {
  for (const format of ['json', 'yaml', 'grid'] as const) {
    const read = readLevel(writeLevel(level(keys), format), { format });
    expect([read.seed, dealsAfresh(read)]).toEqual([level(keys).seed, isFresh]);
  }
  expect(dealsAfresh(loadGame(createGame(level(keys), { seed: 5 }).save()).level)).toBe(isFresh);
});

it('a game plays seed 0 of a level that names none', () => {
  const [unnamed, zero, one] = [{}, { seed: 0 }, { seed: 1 }].map((keys) =>
    boardRows(createGame(level(keys)).state.board),
  );
  expect(unnamed).toEqual(zero);
  expect(unnamed).not.toEqual(one);
});

it('a game that was saved without its seed of 0 keeps that deal', () => {
  const saved = createGame(level({ seed: 0 })).save();
  const { seed: _, ...withoutSeed } = saved.level;
  const game = loadGame({ ...saved, level: withoutSeed });
  expect([game.level.seed, dealsAfresh(game.level)]).toEqual([0, false]);
});
