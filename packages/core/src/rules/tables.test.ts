import { describe, expect, it } from 'vitest';
import { makePosition, type TableChanges } from '../index.js';
import { filled, gameOn, rowsOf, stepsOf } from '../testing/boards.js';
import { summaryOf } from '../testing/explore.js';
import { after, movesOf, startKernel } from '../testing/simulate.js';

const STAR = { star: { symbol: '%', area: { cells: ['#.#', '.#.', '#.#'] } } };
const SQUARE = { square: { cells: ['##', '##'], priority: 5, reward: 'star' } };

describe.each([
  [
    'level data',
    (board: unknown[], tables: TableChanges, settings = {}) => gameOn(board, { rules: tables, ...settings }),
  ],
  [
    'a plugin',
    (board: unknown[], tables: TableChanges, settings = {}) => gameOn(board, settings, [{ name: 'tables', ...tables }]),
  ],
])('tables from %s', (_, gameWith) => {
  const play = (board: string[], tables: TableChanges, move: string) => {
    const game = gameWith(board, tables);
    return [game.play(move).score, ...rowsOf(game)];
  };

  it('add a shape that matches with no run and leaves a new special', () => {
    const board = ['R R G', 'R B R'];
    expect(gameOn(board).whyIllegal('b2-c2')).toBe('it makes no match');
    expect(play(board, { shapes: SQUARE, effects: STAR }, 'b2-c2')).toEqual([40, '. . G', '. R% B']);
  });

  it('match a picture in every rotation and reflection', () => {
    const shapes = { skew: { cells: ['##.', '.##'], priority: 1, reward: 'bomb' } };
    const cases = [
      [['R R G Y', 'G R B R'], 'c2-d2'],
      [['Y G R R', 'R B R G'], 'a2-b2'],
      [['R G', 'R R', 'G B', 'Y R'], 'b3-b4'],
      [['G R', 'R R', 'B G', 'R Y'], 'a3-a4'],
    ] as const;
    for (const [board, move] of cases) {
      expect(stepsOf(gameWith([...board], { shapes }).play(move), 'create')).toMatchObject([{ shape: 'skew' }]);
    }
  });

  it('give a match the reward of its highest shape', () => {
    const reward = (priority: number) => {
      const game = gameWith(['G R R Y', 'R B R R', 'Y R G B'], {
        shapes: { square: { ...SQUARE.square, priority } },
        effects: STAR,
      });
      return stepsOf(game.play('b2-b3'), 'create').map(({ piece }) => piece.special);
    };
    expect([reward(5), reward(15)]).toEqual([['rowLaser'], ['star']]);
  });

  it('remove a shape, change its reward, or reward a run of three', () => {
    const four = ['G Y R G', 'R R B R'];
    expect(play(four, { shapes: { four: null } }, 'c1-c2')).toEqual([60, '. . . .', 'G Y B G']);
    expect(play(four, { shapes: { four: { run: 4, priority: 10, reward: 'bomb' } } }, 'c1-c2')[2]).toBe('G Y R+ G');
    expect(play(['R R B R'], { shapes: { three: { run: 3, priority: 1, reward: 'laser' } } }, 'c1-d1')).toEqual([
      30,
      '. . R- B',
    ]);
  });

  it.each([
    [{ cells: ['#..', '...', '...'] }, 'a1'],
    [{ cells: ['....#'] }, 'd2'],
    [{ columns: 3 }, 'a1 b1 c1 a2 b2 c2 a3 b3 c3'],
    [{ rows: 1, cells: ['#', '.', '.'] }, 'b1 a2 b2 c2 d2'],
    [{ color: 'own' }, 'd1 a2 b2 c2'],
    [{ color: 'commonest' }, 'a1 c1 a3 b3 d3'],
  ] as [NonNullable<TableChanges['effects']>[string]['area'], string][])('make a special hit %j', (area, cells) => {
    const turn = gameWith(['G Y G R', 'R R+ B R', 'G G Y G'], { effects: { bomb: { area } } }).play('c2-d2');
    expect(stepsOf(turn, 'fire')[0].area.map(makePosition).join(' ')).toBe(cells);
  });

  it('add a combo, centred on the second cell, and replace a standard one', () => {
    const board = ['G Y G', 'R% B| P'];
    expect(gameWith(board, { effects: STAR }).state.legalMoves).toEqual([]);
    const tables: TableChanges = { effects: STAR, combos: [{ pair: ['star', 'laser'], area: { columns: 1 } }] };
    expect(play(board, tables, 'a2-b2')).toEqual([30, '. . G', 'G . P']);
    expect(play(board, tables, 'b2-a2')).toEqual([30, '. . G', '. Y P']);
    expect(play(['G Y G', 'R+ B+ P'], { combos: [{ pair: ['bomb', 'bomb'], area: { rows: 1 } }] }, 'a2-b2')).toEqual([
      30,
      '. . .',
      'G Y G',
    ]);
  });

  it('let a rainbow turn gems into a new special', () => {
    const turn = gameWith(['G Y G R', '* R% B P'], { effects: STAR }).play('a2-b2');
    expect(stepsOf(turn, 'fire').map(({ special, at }) => `${special} ${makePosition(at)}`)).toEqual([
      'star d1',
      'star a2',
    ]);
  });

  it.each([
    [{ runs: [1, 10, 100] }, 100 + 10],
    [{ runs: [5, 7] }, 9 + 10],
    [{ blasted: 3 }, 90 + 3],
    [{ cleared: 2 }, 90 + 10 + 12],
    [{ multipliers: [4] }, 400],
  ])('score by %j', (scoring, score) => {
    expect(play(['G Y R G Y', 'R| R B R R'], { scoring }, 'c1-c2')[0]).toBe(score);
  });

  it('play the same in the bare kernel as in the game', () => {
    const tables: TableChanges = {
      shapes: SQUARE,
      effects: STAR,
      scoring: { runs: [1, 5, 6], cleared: 1, multipliers: [1, 3] },
    };
    const game = gameWith(filled(7, 7), tables, { colors: 4, refill: 'random' });
    let [kernel, state] = startKernel(game.level);
    for (let played = 0; played < 25; played++) {
      const move = movesOf(kernel, state)[0];
      state = after(kernel, state, move);
      const { score } = game.play(kernel.swapOf(move)).state;
      expect(summaryOf(kernel, state)).toBe([...rowsOf(game), score].join('/'));
    }
  });

  it.each([
    [{ shapes: { odd: { cells: ['##', '##'], priority: 1, reward: 'bom' } } }, 'bomb'],
    [{ effects: { star: { area: { rows: 1 } } } }, 'needs a symbol'],
    [{ effects: { bomb: { area: { rows: 2 } } } }, 'must be odd'],
  ])('are refused when wrong: %j', (tables, cause) => {
    expect(() => gameWith(['R'], tables)).toThrow(cause);
  });
});
