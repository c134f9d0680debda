import { makePosition, parseLevel } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { checkLevel } from './check-level.js';

const found = (data: object) =>
  checkLevel(parseLevel(data)).map(({ severity, code, cells }) =>
    [severity, code, ...cells.map(makePosition)].join(' '),
  );
const open = ['?????', '?????', '?????', '?????'];
const goal = (type: string, more = {}) => ({ goals: [{ type, ...more }] });
/** The modern blockers with no specials, and any changes to their rows. */
const tame = (blockers = {}) => ({ rules: { preset: 'modern', specials: false, shapes: { square: null }, blockers } });
const island = (cell: string) => [`? ? ? ? _ ${cell}`, '? ? ? ? _ _', '? ? ? ? _ _'];

describe('the flow', () => {
  it('leaves cells dry behind a wall or without a source, unless pieces slide or ride in', () => {
    const walled = { board: open, walls: ['c3-c4'] };
    expect(found({ ...walled, rules: 'plain' })).toEqual(['warning never-refills c4']);
    expect(found(walled)).toEqual([]);
    expect(found({ ...walled, rules: 'plain', belts: [['a4:e4']] })).toEqual([]);
    expect(found({ board: open, sources: ['b1:e1'] })).toEqual(['warning never-refills a1']);
  });

  it('names cells that only a slide with a way back could fill', () => {
    const board = ['????', 'S???', '????', '????'];
    expect(found({ board })).toEqual([]);
    expect(found({ board, portals: ['a4-b1'] })).toEqual(['warning never-refills b1 a3 a4']);
  });

  it('takes ingredients through portals to exits', () => {
    const level = { board: ['?I?_???', '???_???', '???_???'], exits: ['f3'], ...goal('ingredients') };
    expect(found(level)).toEqual(['error stuck-ingredient b1']);
    expect(found({ ...level, portals: ['b3-f1'] })).toEqual([]);
  });

  it('lets no ingredient through a floor of walls', () => {
    const walls = [...'abcde'].map((column) => `${column}3-${column}4`);
    expect(found({ board: ['??I??', ...open], walls, ...goal('ingredients') })).toContain('error stuck-ingredient c1');
  });
});

describe('blockers', () => {
  const barrels = goal('break', { blocker: 'barrel' });

  it('out of reach are an error for a goal that needs them all, unless a belt or portal brings them in', () => {
    const level = { board: island('D'), ...tame() };
    expect(found(level)).toEqual(['warning unreachable-blocker f1']);
    expect(found({ ...level, ...barrels })).toEqual(['error unreachable-blocker f1']);
    expect(found({ ...level, ...barrels, belts: [['f1', 'a1']] })).toEqual([]);
    expect(found({ ...level, ...barrels, portals: ['f1-a1'] })).toEqual([]);
  });

  it('can be found by a propeller', () => {
    const board = ['????___', '????___', '????___', '_______', '______M'];
    const level = { board, refill: 'none', ...goal('break', { blocker: 'moss' }) };
    expect(found({ ...level, rules: 'modern' })).toEqual(['warning needs-blast g5']);
    expect(found({ ...level, rules: { preset: 'modern', shapes: { square: null } } })).toEqual([
      'error unreachable-blocker g5',
    ]);
  });

  it('are hit only as their rows allow', () => {
    const level = { board: [...open, '??D??'], colors: 4, ...barrels };
    expect(found({ ...level, ...tame() })).toEqual([]);
    expect(found({ ...level, ...tame({ barrel: { hitBy: ['blast'] } }) })).toEqual(['error unreachable-blocker c5']);
    expect(found({ ...level, ...tame({ barrel: { color: 'cyan' } }) })).toEqual(['error unreachable-blocker c5']);
    expect(found({ ...level, ...tame(), locks: [...Array(4).fill('00000'), '00100'] })).toEqual([
      'error unreachable-blocker c5',
    ]);
  });

  it('that a goal wants gone should be drawn', () => {
    expect(found({ board: [...open, '??N??'], ...tame(), ...goal('break', { blocker: 'moss' }) })).toEqual([
      'warning empty-goal',
    ]);
  });
});

describe('a counted goal', () => {
  const spawning = (piece: string, total: number) => ({ spawners: [{ piece, every: 1, total }] });

  it.each<[string, object, number, object]>([
    ['break', { blocker: 'barrel' }, 8, { board: [...open, '? ? D2 ? ?'], ...spawning('D3', 2) }],
    ['ingredients', {}, 3, { board: ['??I??', ...open], ...spawning('I', 2) }],
    ['defuse', {}, 4, { board: ['?(9) ? ? ? ?', ...open], ...spawning('?(5)', 3) }],
    ['fire', { special: 'laser' }, 2, { board: ['?- ? ?| ? ?+', ...open] }],
    ['combo', { pair: ['bomb', 'bomb'] }, 2, { board: open, ...spawning('bomb', 5) }],
    ['jelly', {}, 3, { board: open, jelly: ['00000', '02000', '00100', '00000'] }],
  ])('%s %j can ask for %i and no more', (type, more, most, level) => {
    const asking = (count: number) => found({ ...tame(), ...level, ...goal(type, { ...more, count }) });
    expect([asking(most), asking(most + 1)]).toEqual([[], ['error short-supply']]);
  });

  it('has no limit where moss grows or matches leave the special', () => {
    expect(found({ board: [...open, '??N??'], ...tame(), ...goal('break', { blocker: 'moss', count: 500 }) })).toEqual(
      [],
    );
    expect(found({ board: open, ...goal('fire', { special: 'bomb', count: 500 }) })).toEqual([]);
  });

  it('needs only enough of what is out of reach', () => {
    const board = ['? ? ? ? _ X', '? ? ? ? _ _', '? ? ? X _ _'];
    expect(found({ board, rules: 'plain', ...goal('crates', { count: 1 }) })).toEqual(['warning unreachable-crate f1']);
  });

  it('may be met by a reserve colour or a spawner', () => {
    const level = { board: open, colors: 4, ...goal('collect', { color: 'cyan', count: 3 }) };
    expect(found({ ...level, reserveColors: ['cyan'] })).toEqual([]);
    expect(found({ ...level, ...spawning('C(9)', 3) })).toEqual([]);
  });
});

it('finds cells that paint cannot reach', () => {
  const level = { board: ['????_?', '????_S', '????__'], ...tame(), ...goal('paint') };
  expect(found({ ...level, paint: ['100000', '000000', '000000'] })).toEqual(['error unreachable-paint f1']);
  expect(found({ ...level, board: ['???', '???', '???'] })).toEqual([
    'error unreachable-paint a1 b1 c1 a2 b2 c2 a3 b3 c3',
  ]);
});

it('warns of a spawner that is never due', () => {
  expect(found({ board: open, spawners: [{ piece: 'bomb', at: ['b1'], max: 3 }] })).toEqual([
    'warning idle-spawner b1',
  ]);
});

it('allows that moss may overgrow what must be cleared', () => {
  const level = { board: ['RRBR', 'GYGB', 'MMMM'], refill: 'none', ...goal('clear', { color: 'yellow' }) };
  expect(found({ ...level, ...tame() })).toEqual([]);
  expect(found({ ...level, ...tame({ moss: { spreads: null } }) })).toEqual(['error short-supply b2']);
});

describe('settings that cannot be meant', () => {
  const runOnly = tame({ barrel: { hitBy: ['run'] } });

  it('knows that a blocker is never in a run', () => {
    const board = ['? ? ? ? ?', '? ? D ? ?', '? ? ? ? ?'];
    const breakAll = goal('break', { blocker: 'barrel' });
    expect(found({ board, ...runOnly, ...breakAll })).toEqual(['error unreachable-blocker c2']);
    expect(found({ board, ...tame({ barrel: { hitBy: ['run', 'beside'] } }), ...breakAll })).toEqual([]);
    const spawners = [{ piece: 'D', at: ['b1'], every: 2 }];
    expect(found({ board: open, ...runOnly, spawners })).toEqual(['warning unreachable-blocker b1']);
  });

  it('warns of a countdown that runs out as it enters', () => {
    const spawning = (piece: string) => found({ board: open, spawners: [{ piece, at: ['b1'], every: 2 }] });
    expect([spawning('?(1)'), spawning('?(2)')]).toEqual([['warning instant-countdown b1'], []]);
  });

  it('warns of a par above the limit, and of a min above the max', () => {
    expect([5, 6].map((par) => found({ board: open, moves: 5, par }))).toEqual([[], ['warning par-over-limit']]);
    const limited = (max: number) => found({ board: open, spawners: [{ piece: 'bomb', min: 3, max }] });
    expect([limited(3), limited(2)]).toEqual([[], ['warning min-over-max']]);
  });

  it('names the drawn pieces that do not stay for move 1', () => {
    const board = (piece: string, gap: string) => ['? ? ? ? ?', `S ${piece} ? ? ?`, `${gap} ? ? ? ?`, '? ? ? ? ?'];
    for (const piece of ['R', 'I', '?+']) {
      expect(found({ board: board(piece, '.') })).toEqual(['warning drawn-slide b2']);
      expect(found({ board: board(piece, '?') })).toEqual([]);
    }
    expect(found({ board: board('?', '.') })).toEqual([]);
  });
});

it('gives no error for a dead opening that other attempts will not get', () => {
  const dealt = { board: ['R R B .'], colors: 8, rules: { shuffle: false } };
  const codes = (more: object) => found({ ...dealt, ...more }).map((each) => each.split(' ', 2).join(' '));
  expect([codes({ seed: 0 }), codes({})]).toEqual([['error no-opening-move'], ['warning no-opening-move']]);
});
