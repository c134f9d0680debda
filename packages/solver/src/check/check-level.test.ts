import { createGame, GemfallError, type Level, makePosition, parseLevel } from '@gemfall/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkLevel } from './check-level.js';

const found = (data: object) =>
  checkLevel(parseLevel(data)).map(({ severity, code, cells }) =>
    [severity, code, ...cells.map(makePosition)].join(' '),
  );
const open = ['?????', '?????', '?????', '?????'];
const goal = (type: string, more = {}) => ({ goals: [{ type, ...more }] });

describe('the opening', () => {
  it('finds nothing in a sound level', () => {
    expect(found({ board: open, jelly: ['00000', '01110', '01210', '11111'], ...goal('jelly') })).toEqual([]);
  });

  it('names a drawn run', () => {
    expect(found({ board: ['RRR??', ...open] })).toEqual(['warning drawn-run a1 b1 c1']);
  });

  it('is an error without a move, and a warning if a shuffle finds one', () => {
    const board = ['RBGR', 'YPOR'];
    expect(found({ board, refill: 'none' })).toEqual(['error no-opening-move a1 b1 c1 d1 a2 b2 c2 d2']);
    expect(found({ board })).toEqual(['warning no-opening-move a1 b1 c1 d1 a2 b2 c2 d2']);
    expect(found({ board: open, moves: 0 })).toEqual(['error no-opening-move']);
  });

  it('shortens a long list in the message only', () => {
    const [{ message, cells }] = checkLevel(parseLevel({ board: open, rules: { minRun: 6 } }));
    expect(message).toMatch(/a1 b1 .* b3 and 8 more$/);
    expect(cells).toHaveLength(20);
  });
});

describe('refill', () => {
  const roofed = (roof: string) => ['?????', `??${roof}??`, '?????', '?????'];

  it('stops under a stone unless pieces slide', () => {
    expect(found({ board: roofed('S'), rules: 'plain' })).toEqual(['warning never-refills c3 c4']);
    expect(found({ board: roofed('S') })).toEqual([]);
  });

  it('passes crates that can be broken, and holes', () => {
    expect(found({ board: roofed('X'), rules: 'plain' })).toEqual([]);
    expect(found({ board: roofed('_'), rules: 'plain' })).toEqual([]);
  });

  it('is not expected of a level without one', () => {
    expect(found({ board: roofed('S'), rules: 'plain', refill: 'none' })).toEqual([]);
  });
});

describe('jelly and crates', () => {
  const island = { board: ['?????_?', '?????__', '?????__'], jelly: ['0000001', '0000000', '0000000'] };

  it('are errors only when no blast can arrive and the goal needs them', () => {
    expect(found({ ...island, rules: 'plain', ...goal('jelly') })).toEqual(['error unreachable-jelly g1']);
    expect(found({ ...island, rules: 'plain' })).toEqual(['warning unreachable-jelly g1']);
    expect(found({ ...island, ...goal('jelly') })).toEqual(['warning needs-blast g1']);
  });

  it('counts a special drawn on a plain level, and only as far as it reaches', () => {
    const level = (special: string) => ({
      board: [`${special} ? ? ? _ _ _ X`, '? ? ? ? _ _ _ _', '? ? ? ? _ _ _ _'],
      rules: 'plain',
      ...goal('crates'),
    });
    expect(found(level('R-'))).toEqual(['warning needs-blast h1']);
    expect(found(level('R+'))).toEqual(['error unreachable-crate h1']);
  });

  it('digs through layers of crates, but never under a stone', () => {
    const board = [...open, 'XXXXX', 'XXSXX'];
    const jelly = [...Array(5).fill('00000'), '10100'];
    expect(found({ board, jelly, rules: 'plain', goals: [{ type: 'crates' }, { type: 'jelly' }] })).toEqual([
      'error unreachable-jelly c6',
    ]);
  });

  it('allows for shapes that are not lines', () => {
    const rules = { preset: 'plain', shapes: { square: { cells: ['##', '##'], priority: 1, reward: null } } };
    const level = { board: ['???_??', '???_??', '???___'], jelly: ['000011', '000011', '000000'], ...goal('jelly') };
    expect(found({ ...level, rules })).toEqual([]);
    expect(found({ ...level, rules: 'plain' })).toEqual(['error unreachable-jelly e1 f1 e2 f2']);
  });
});

describe('ingredients', () => {
  it('may be swapped off a stone, but not through a floor of them', () => {
    expect(found({ board: ['??I??', ...open, '??S??'], ...goal('ingredients') })).toEqual([]);
    expect(found({ board: ['??I??', ...open, 'SSSSS'], ...goal('ingredients') })).toEqual([
      'error stuck-ingredient c1',
    ]);
  });

  it('cannot pass a gem that nothing clears', () => {
    const level = { board: ['????_I', '????_?', '????__'], ...goal('ingredients') };
    expect(found({ ...level, rules: 'plain' })).toEqual(['error stuck-ingredient f1']);
    expect(found(level)).toEqual([]);
  });

  it('cannot enter a closed column', () => {
    const refill = { queues: ['I', '', '', '', ''] };
    expect(found({ board: ['S????', ...open], refill, ...goal('ingredients') })).toEqual(['error stuck-ingredient a1']);
  });
});

describe('goals', () => {
  const sixReds = { board: ['RRBR', 'GYRG', 'RBGR'], refill: 'none' };
  const reds = (count: number) => goal('collect', { color: 'red', count });

  it('need their colour', () => {
    expect(found({ board: open, colors: 4, ...goal('collect', { color: 'cyan', count: 1 }) })).toEqual([
      'error short-supply',
    ]);
    expect(found({ board: open, ...reds(1000) })).toEqual([]);
  });

  it('may outnumber the gems where specials count again', () => {
    expect(found({ ...sixReds, rules: 'plain', ...reds(7) })).toEqual(['error short-supply a1 b1 d1 c2 a3 d3']);
    expect(found({ ...sixReds, ...reds(7) })).toEqual(['warning short-supply a1 b1 d1 c2 a3 d3']);
    expect(found({ ...sixReds, rules: 'plain', ...reds(6) })).toEqual([]);
  });

  it("trust a plugin's refill to bring any colour", () => {
    const plugins = [{ name: 'cyan', refills: { cyan: () => ({ memory: [], hidden: false, next: () => 7 }) } }];
    const data = { board: open, refill: { source: 'cyan' }, ...goal('collect', { color: 'cyan', count: 9 }) };
    expect(checkLevel(parseLevel(data, { plugins }))).toEqual([]);
  });

  it('cannot clear a lone gem or an endless board', () => {
    expect(found({ ...sixReds, rules: 'plain', ...goal('clear', { color: 'yellow' }) })).toEqual([
      'error short-supply b2',
    ]);
    expect(found({ board: open, ...goal('clear') })).toEqual(['error endless-clear a1 b1 c1 d1 e1']);
  });

  it('should ask for something', () => {
    expect(found({ board: open, ...goal('jelly') })).toEqual(['warning empty-goal']);
  });
});

it('never calls a cell or a goal out of reach that random play reaches', () => {
  const cell = fc.constantFrom(...'??????????????__SX.I', 'R-', 'B+', '*');
  const grid = <T>(item: fc.Arbitrary<T>) =>
    fc.array(fc.array(item, { minLength: 5, maxLength: 5 }), { minLength: 5, maxLength: 5 });
  const flags = {
    specials: fc.boolean(),
    diagonalSlide: fc.boolean(),
    swapIntoEmpty: fc.boolean(),
    freeSwaps: fc.boolean(),
  };
  const data = fc.record({
    board: grid(cell),
    locks: grid(fc.constantFrom(0, 0, 0, 0, 0, 1)),
    rules: fc.record(flags),
    refill: fc.constantFrom('random', 'random', 'none', { queues: ['RIB', '', 'GGI', 'B R- B', ''] }),
    armed: fc.boolean(),
  });
  let claims = 0;
  const property = fc.property(data, fc.nat(), ({ armed, locks, ...drawn }, seed) => {
    const board = drawn.board.map((row) => row.map((text) => (armed || !/[-+*]/.test(text) ? text : '?')));
    let level: Level;
    try {
      level = parseLevel({
        ...drawn,
        board,
        seed,
        colors: 3,
        locks: locks.map((row, y) => row.map((lock, x) => (board[y][x] === '?' ? lock : 0))),
        jelly: board.map((row) => row.map((text) => Number(text !== '_'))),
        goals: [{ type: 'ingredients' }, { type: 'score', count: 1e12 }],
      });
    } catch (error) {
      if (error instanceof GemfallError) return;
      throw error;
    }
    const game = createGame(level);
    for (let move = 0; move < 25 && game.state.status === 'playing'; move++)
      game.play(game.state.legalMoves[(seed + move * move) % game.state.legalMoves.length]);
    for (const { code, cells } of checkLevel(level)) {
      const after = cells.map(({ row, column }) => game.state.board[row][column]);
      if (code === 'unreachable-jelly') expect(after.filter((left) => left?.jelly !== 1)).toEqual([]);
      else if (code === 'unreachable-crate') expect(after.filter((left) => left?.blocker?.layers !== 1)).toEqual([]);
      else if (code === 'stuck-ingredient') expect(game.state.goals[0].left).toBeGreaterThanOrEqual(cells.length);
      else continue;
      claims++;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 250 });
  expect(claims).toBeGreaterThan(25);
});
