import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createGame, GemfallError, LIMITS, loadGame, makeSavedGame, parseLevel } from '../index.js';
import { filled, gameOn, rowsOf } from '../testing/boards.js';
import { forAll } from '../testing/property.js';
import { buildLevel, recipes } from '../testing/random-level.js';

const stored = JSON.parse(readFileSync(new URL('fixtures/saved-game-v1.json', import.meta.url), 'utf8'));

describe('a saved game', () => {
  it('comes back from JSON as the same game, with its history', () => {
    forAll(recipes({ side: [3, 7], colors: [3, 6] }), 40, (recipe) => {
      const game = createGame(parseLevel(buildLevel(recipe)));
      while (game.state.moves.length < 3 && game.state.status === 'playing')
        game.play(game.state.legalMoves.at(-1) as string);
      expect(loadGame(JSON.parse(JSON.stringify(game.save()))).state).toEqual(game.state);
    });
  });

  it('keeps the seed that was played', () => {
    const game = createGame(parseLevel({ board: filled(6, 6), seed: 1 }), { seed: -(2 ** 40) });
    game.play(game.state.legalMoves[0]);
    expect(loadGame(game.save()).state).toEqual(game.state);
  });

  it('of version 1 still opens', () => {
    const game = loadGame(stored);
    expect([game.state.score, ...rowsOf(game)]).toMatchInlineSnapshot(`
      [
        180,
        "_ B P G G _",
        "P B P R G R",
        "P Y Y B Y B",
        "B P Y Y P B",
        "P R- B+ R Y Y",
      ]
    `);
    expect(game.save()).toEqual(stored);
  });

  it('is not written when it is too long to load', () => {
    const { level } = gameOn(['R R B R']);
    expect(() => makeSavedGame(level, Array(LIMITS.savedActions + 1).fill('c1-d1'))).toThrow('at most 20000 moves');
  });

  it('is refused without its plugins, and ignores others', () => {
    const generous = { name: 'generous', scoring: { runs: [500] } };
    const game = gameOn(['R R B R'], {}, [generous]);
    game.play('c1-d1');
    expect(() => loadGame(game.save())).toThrow('the plugin "generous" is needed');
    const plugins = [generous, { name: 'mean', scoring: { runs: [1] } }];
    expect(loadGame(game.save(), { plugins }).state.score).toBe(500);
  });

  it.each([
    [null, 'format'],
    [{ ...stored, version: 2 }, 'reads version 1, not 2'],
    [{ ...stored, rulesVersion: 2 }, 'rules version 1, not 2'],
    [{ ...stored, actions: [{ type: 'hammer', move: 'a1' }] }, 'actions[1].type'],
    [{ ...stored, actions: [{ type: 'swap', move: 'a' }] }, '"a" is not a move'],
    [{ ...stored, actions: [stored.actions[0], { type: 'swap', move: 'a1-c3' }] }, 'move 2, a1-c3, is illegal'],
    [{ ...stored, level: {} }, 'board'],
  ])('that is damaged is refused with the cause (%#)', (saved, cause) => {
    expect(() => loadGame(saved)).toThrow(GemfallError);
    expect(() => loadGame(saved)).toThrow(cause);
  });
});
