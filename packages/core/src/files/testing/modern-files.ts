import fc from 'fast-check';
import { GemfallError, makePosition, parseLevel } from '../../index.js';
import { outcomeOf } from '../../testing/refusal.js';

const CELLS = '? ? ? ?+ ?| ?^ ?(9) R(12) B^ G| * I X2 S M N D D3 H A A2 E C'.split(' ');
const PIECES = ['I', 'D2', 'H', '*', '?+', '?|', 'R-', '?(7)', 'rainbow', 'propeller', 'barrel', 'E'];
const GOALS = [
  { type: 'break', blocker: 'moss' },
  { type: 'break', blocker: 'sand-2', count: 1200 },
  { type: 'break', blocker: 'red', count: 2 },
  { type: 'ingredients', count: 4 },
  { type: 'jelly', count: 3 },
  { type: 'fire', special: 'laser', count: 5 },
  { type: 'combo', pair: ['rowLaser', 'propeller'], count: 2 },
  { type: 'defuse', count: 8 },
  { type: 'paint' },
];
const blockers = {
  'sand-2': { symbol: 'A', place: 'fixed', hitBy: ['beside'], spreads: 'sand-2' },
  red: { symbol: 'E', place: 'loose', hitBy: ['beside', 'blast'], color: 'red' },
  darkFog: { place: 'cover', hitBy: ['blast'], hides: true },
  barrel: { stopsLasers: true },
};

function filesOf(width: number, height: number) {
  const gridOf = <Cell>(cell: fc.Arbitrary<Cell>) =>
    fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: height, maxLength: height });
  const few = <Item>(item: fc.Arbitrary<Item>, minLength = 0) => fc.array(item, { minLength, maxLength: 3 });
  const position = fc.record({ row: fc.nat(height - 1), column: fc.nat(width - 1) });
  const cell = position.map(makePosition);
  const spawner = fc.record(
    {
      piece: fc.constantFrom(...PIECES),
      at: fc.constantFrom([], ['a1'], [`a1:${makePosition({ row: 0, column: width - 1 })}`]),
      every: fc.integer({ min: 1, max: 2000 }),
      min: fc.nat(3),
      max: fc.nat(3),
      total: fc.nat(3),
      share: fc.constantFrom(0.2, 0.125, 1, 1e-7),
    },
    { requiredKeys: ['piece'] },
  );
  const covers = gridOf(fc.tuple(fc.nat(2), fc.nat(9))).map((grid) =>
    Object.fromEntries(
      ['ice', 'darkFog', 'lock'].map((name, index) => [
        name,
        grid.map((row) => row.map(([cover, layers]) => (cover === index ? layers : 0))),
      ]),
    ),
  );
  const extras = fc.record(
    {
      name: fc.constantFrom('Paint', 'cover ice', 'Walls b2'),
      reserveColors: fc.constantFrom(['cyan'], ['white', 'red']),
      refill: fc.constant({ queues: Array(width).fill('D2 R(3) B^') }),
      covers,
      paint: gridOf(fc.nat(1)),
      sources: few(cell),
      exits: few(cell),
      portals: few(fc.tuple(cell, cell).map((ends) => ends.join('-'))),
      walls: few(position.map((at) => `${makePosition(at)}-${makePosition({ ...at, row: at.row + 1 })}`)),
      belts: few(few(cell, 2)),
      spawners: few(spawner),
      goals: fc.subarray(GOALS),
    },
    { requiredKeys: [] },
  );
  return fc.tuple(gridOf(fc.constantFrom(...CELLS)), fc.boolean(), extras).map(([board, doubleBombs, extra]) => {
    let file: object = { board, rules: { preset: 'modern', doubleBombs, blockers } };
    // Chance often makes a loop of portals or two belts on one cell; such a key is left out.
    for (const [key, value] of Object.entries(extra))
      if (isLevel({ ...file, [key]: value })) file = { ...file, [key]: value };
    return file;
  });
}

const isLevel = (file: object): boolean => !(outcomeOf(() => parseLevel(file)) instanceof GemfallError);

/** File data for valid levels with every modern key, in the forms that are hardest to write down. */
export const modernFiles: fc.Arbitrary<object> = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
  .chain(([width, height]) => filesOf(width, height))
  .filter(isLevel);
