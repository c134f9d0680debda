// Saved games and links replay from a seed. If one of these fails, they would play differently: raise RULES_VERSION.
import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { createGame, parseLevel } from '../index.js';
import type { State } from '../internal.js';
import { filled, gameOn, rowsOf } from '../testing/boards.js';
import { LETTERS } from '../testing/naive/board.js';
import { after, moveNamesOf, movesOf, startKernel } from '../testing/simulate.js';
import { streamsOf } from '../testing/streams.js';

const compact = (rows: string[]) => rows.map((row) => row.replaceAll(' ', '')).join('/');

const OBSTACLES = {
  board: ['_ ? ? I ? ? _', '? ? ? ? ? ? ?', '? X2 ? ? ? S ?', '? ? ? _ ? ? ?', '? ? R- B+ ? ? ?', '? ? ? * ? ? X'],
  locks: ['0000000', '0010000', '0000000', '0000010', '0000000', '0000000'],
  colors: 5,
};

function countMoveTree(file: object, depth: number) {
  const [kernel, opening] = startKernel(parseLevel(file));
  const counts = Array(depth).fill(0);
  const visit = (state: State, ply: number) => {
    const moves = movesOf(kernel, state);
    counts[ply] += moves.length;
    if (ply + 1 < depth) for (const move of moves) visit(after(kernel, state, move), ply + 1);
  };
  visit(opening, 0);
  return counts.join(' ');
}

/** A digest of every position in games of up to 40 moves from ten seeds. */
function digestGames(file: object) {
  const hash = createHash('sha256');
  let [kernel, state] = startKernel(parseLevel(file));
  for (let seed = 0; seed < 10; seed++) {
    kernel.start(state, seed);
    for (let played = 0; played < 40; played++) {
      hash.update(`${kernel.rows(state)} ${kernel.score(state)}`);
      const [move] = moveNamesOf(kernel, state).sort();
      if (!move) break;
      state = after(kernel, state, move);
    }
  }
  return hash.digest('hex').slice(0, 12);
}

describe('pinned move-tree counts', () => {
  it('hold at each depth', () => {
    expect({
      plain: countMoveTree({ board: filled(8, 8), rules: 'plain', seed: 1 }, 4),
      classic: countMoveTree({ board: filled(8, 8), seed: 1 }, 4),
      noRefill: countMoveTree({ board: filled(6, 6), colors: 4, refill: 'none', rules: 'plain' }, 5),
      obstacles: countMoveTree(OBSTACLES, 4),
      large: countMoveTree({ board: filled(26, 26), colors: 8 }, 2),
    }).toMatchInlineSnapshot(`
      {
        "classic": "12 151 1902 22996",
        "large": "133 17043",
        "noRefill": "12 106 755 4009 14960",
        "obstacles": "12 111 824 5567",
        "plain": "12 152 1943 23908",
      }
    `);
  });
});

describe('pinned seeds', () => {
  it('deal the same boards', () => {
    const deal = (settings: object) => compact(rowsOf(gameOn(filled(5, 4), settings)));
    expect({
      zero: deal({}),
      seven: deal({ seed: 7 }),
      negative: deal({ seed: -7 }),
      twoColors: deal({ colors: 2 }),
      weighted: deal({ colors: { red: 3, green: 1.5, cyan: 1 } }),
    }).toMatchInlineSnapshot(`
      {
        "negative": "RRPBY/RGRGP/YPBRB/YRRYB",
        "seven": "ROYPP/PRYPR/GYGRY/OGGYO",
        "twoColors": "RBRRB/BRBRB/RBRBR/BBRBR",
        "weighted": "RCRRC/GRCRG/RCRGR/CGRCR",
        "zero": "GPGBG/YGORG/GOBYB/OPROR",
      }
    `);
  });

  it('refill the same gems', () => {
    const stream = (colors: unknown, seed: number, column: number) => {
      const streams = streamsOf({ colors, seed });
      return Array.from({ length: 24 }, (_, position) => streams(column, position)).join('');
    };
    const refillOf = (seed: number) => {
      const game = createGame(parseLevel({ board: ['R R B R'], colors: 8, seed }));
      game.play('c1-d1');
      return compact(rowsOf(game));
    };
    expect({
      first: stream(6, 0, 0),
      last: stream(8, 7, 25),
      weighted: stream({ red: 3, green: 1.5, cyan: 1 }, 7, 1),
      wideSeeds: [7, 7 + 2 ** 32, -7, Number.MAX_SAFE_INTEGER].map(refillOf).join(' '),
    }).toMatchInlineSnapshot(`
      {
        "first": "YRGGYGRPOPGGPYOGBBGPPBRG",
        "last": "OYOOOWOYBCBRRWOPCYCGGYYW",
        "weighted": "RCCRRGRRGCCRRCGRCRCRRGRG",
        "wideSeeds": "YYBB OYYB BYOB WCCB",
      }
    `);
  });

  it('shuffle the same way', () => {
    const board = ['RBGY', 'BGYR', 'GYRB', 'YRBG'];
    const shuffles = [0, 7].map((seed) => compact(rowsOf(gameOn(board, { seed, rules: { shuffle: true } }))));
    expect(shuffles).toMatchInlineSnapshot(`
      [
        "BYRY/GGBY/BGGR/BRRY",
        "GYRR/GBBR/YBGG/BRYY",
      ]
    `);
  });

  it('play the same long games', () => {
    expect({
      plain: digestGames({ board: filled(8, 8), rules: 'plain' }),
      classic: digestGames({ board: filled(9, 9), colors: 5 }),
      oftenShuffled: digestGames({ board: filled(4, 4), colors: 5 }),
      obstacles: digestGames(OBSTACLES),
    }).toMatchInlineSnapshot(`
      {
        "classic": "d6be60bba856",
        "obstacles": "ae04bab0bda4",
        "oftenShuffled": "db6bafb5c0ca",
        "plain": "d066f050931a",
      }
    `);
  });
});

describe('the random streams', () => {
  it('favour no colour, and no colour after or beside another', () => {
    const streams = streamsOf({ colors: 6, seed: 0 });
    const colorAt = (column: number, position: number) => LETTERS.indexOf(streams(column, position));
    for (const [right, later] of [
      [0, 1],
      [1, 0],
      [1, 1],
    ]) {
      const pairs = Array(36).fill(0);
      for (let position = 0; position < 7200; position += 2)
        pairs[6 * colorAt(0, position) + colorAt(right, position + later)]++;
      const chiSquare = pairs.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
      // Exceeded by one fair sample in a thousand, at 35 degrees of freedom.
      expect(chiSquare).toBeLessThan(66.6);
    }
  });
});
