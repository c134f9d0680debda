import fc from 'fast-check';

const SIDE = 4;
const name = (cell: number): string => `${'abcd'[cell % SIDE]}${Math.floor(cell / SIDE) + 1}`;
const place = fc.nat(SIDE * SIDE - 1);
const some = <Item>(item: fc.Arbitrary<Item>): fc.Arbitrary<Item[]> => fc.array(item, { maxLength: 2 });
const gridOf = (...cells: string[]): fc.Arbitrary<string[]> =>
  fc.array(
    fc.array(fc.constantFrom(...cells), { minLength: SIDE, maxLength: SIDE }).map((row) => row.join(' ')),
    { minLength: SIDE, maxLength: SIDE },
  );
const optional = <Fields extends Record<string, fc.Arbitrary<unknown>>>(fields: Fields): fc.Arbitrary<object> =>
  fc.record(fields, { requiredKeys: [] });

const rules = fc
  .tuple(
    optional({
      tapToFire: fc.boolean(),
      finale: fc.boolean(),
      doubleBombs: fc.boolean(),
      fallPastHoles: fc.boolean(),
      specials: fc.boolean(),
    }),
    fc.constantFrom(
      {},
      { shapes: { square: null, four: { run: 4, priority: 10, reward: 'LASERACROSS' } } },
      { effects: { propeller: { area: { seeks: 2 } }, nova: { symbol: '!', area: { rows: 1, seeks: 1 } } } },
      { combos: [{ pair: ['bomb', 'bomb'], area: { seeks: 2, carries: true } }], scoring: { spareMove: 7 } },
    ),
    optional({
      Moss: fc.constantFrom({ spreads: null }, { hitBy: ['blast', 'run'] }, { place: 'loose' }),
      stone: fc.constant({ hitBy: ['blast'], color: 'b' }),
      shield: fc.constant({ stopsLasers: false }),
    }),
  )
  .map(([switches, tables, blockers]) => ({
    preset: 'modern',
    ...switches,
    ...tables,
    blockers: {
      ...blockers,
      fog: { place: 'cover', hitBy: ['beside'], hides: true },
      egg: { symbol: 'e', place: 'loose', spreads: 'EGG' },
    },
  }));

const keys = optional({
  covers: fc.constantFrom(
    { ice: ['0200', '0000', '0000', '0000'] },
    { FOG: ['0000', '0090', '0000', '0000'], lock: '3000\n0000\n0000\n0000' },
  ),
  locks: fc.constant(['0000', '0000', '0000', '0011']),
  paint: gridOf('0', '1'),
  sources: some(fc.constantFrom('a1:d1', 'b1', 'a2:a1')),
  exits: some(fc.constantFrom('d4:b4', 'c2')),
  portals: some(fc.tuple(place, place).map((ends) => ends.map(name).join('-'))),
  walls: some(fc.nat(SIDE * SIDE - SIDE - 1).map((cell) => `${name(cell + SIDE)}-${name(cell)}`)),
  belts: fc.constantFrom(
    [['a2:d2']],
    [
      ['d3:a3', 'a4'],
      ['c1', 'a1'],
    ],
  ),
  spawners: some(
    fc
      .tuple(
        fc.constantFrom('I', 'rainbow', 'bomb', 'Barrel', 'd3', 'r^', '?(12)', 'E'),
        optional({
          at: fc.constant('b1'),
          every: fc.integer({ min: 1, max: 9 }),
          min: fc.nat(2),
          max: fc.nat(3),
          total: fc.nat(3),
          share: fc.constantFrom(0, 0.125, 1),
        }),
      )
      .map(([piece, more]) => ({ piece, ...more })),
  ),
  refill: fc.constant({ queues: ['D2', 'R(9) h', 'DE', ''] }),
  reserveColors: fc.constant(['cyan', 'Y']),
  goals: some(
    fc.constantFrom(
      { type: 'break', blocker: 'ICE' },
      { type: 'break', blocker: 'egg', count: 3 },
      { type: 'ingredients', count: 2 },
      { type: 'jelly', count: 0 },
      { type: 'fire', special: 'Laser', count: 2 },
      { type: 'combo', pair: ['propeller', 'laser'], count: 1 },
      { type: 'defuse', count: 8 },
      { type: 'paint' },
    ),
  ),
});

/** File data with every modern key, loosely spelt. Some of it is faulty, such as portals that close a loop. */
export const modernFiles: fc.Arbitrary<object> = fc
  .tuple(gridOf(...'??????RbGSXMNDHIE', '?+', '?*', '?(9)', 'y(99)', 'P^', 'S2', 'm3', 'D9', 'X1'), rules, keys)
  .map(([board, changes, more]) => ({ board, rules: changes, ...more }));
