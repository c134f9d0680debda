import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createGame, GemfallError, LIMITS, loadGame, makeSavedGame, parseLevel, parseSavedGame } from '../index.js';
import { parseLink } from '../link/index.js';
import { filled, gameOn, rowsOf } from '../testing/boards.js';
import { forAll } from '../testing/property.js';
import { buildLevel, recipes } from '../testing/random-level.js';

const fixture = (name: string) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
const stored = fixture('saved-game-v1');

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
    expect(game.save()).toEqual({ ...stored, version: 2, rulesVersion: 2 });
  });

  it('of version 2 keeps its taps and boosters', () => {
    const saved = fixture('saved-game-v2');
    const { level, moves } = parseSavedGame(saved);
    expect(moves).toEqual(['c1-d1', 'a4', 'hit@b2', 'free@a1-b1', 'bomb@any', 'shuffle', 'moves+5']);
    const game = loadGame(saved);
    expect([game.state.score, game.state.movesLeft]).toEqual([250, 23]);
    expect(rowsOf(game)).toEqual(['O G B Y G', 'O G B B Y', 'P Y O Y P', 'O R R O B', 'B P G+ G Y']);
    expect(game.save()).toEqual(saved);
    const link = readFileSync(new URL('fixtures/link-to-saved-game-v2.txt', import.meta.url), 'utf8');
    expect(parseLink(link)).toEqual({ level, moves });
  });

  it('of rules version 1 opens as it was played, where that version dealt the wrong colours', () => {
    for (const { saved, score, rows } of fixture('wrong-palettes-v1')) {
      const game = loadGame(saved);
      expect([game.state.score, rowsOf(game)]).toEqual([score, rows]);
      expect(loadGame(JSON.parse(JSON.stringify(game.save()))).state).toEqual(game.state);
    }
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
    [{ ...stored, version: 3 }, 'reads versions 1 and 2, not 3'],
    [{ ...stored, rulesVersion: 3 }, 'rules versions 1 and 2, not 3'],
    [{ ...stored, actions: [{ type: 'hammer', move: 'a1' }] }, 'actions[1].type'],
    [{ ...stored, actions: [{ type: 'swap', move: 'a-' }] }, '"a-" is not a move'],
    [{ ...stored, actions: [{ type: 'swap', move: 'a1' }] }, 'actions[1]: "a1" is not a swap'],
    [{ ...stored, actions: [stored.actions[0], { type: 'swap', move: 'a1-c3' }] }, 'move 2, a1-c3, is illegal'],
    [{ ...stored, level: {} }, 'board'],
  ])('that is damaged is refused with the cause (%#)', (saved, cause) => {
    expect(() => loadGame(saved)).toThrow(GemfallError);
    expect(() => loadGame(saved)).toThrow(cause);
  });
});
