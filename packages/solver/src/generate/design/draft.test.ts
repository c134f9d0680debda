import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../../work/random.js';
import { BLOCKERS, GOAL_KINDS } from '../request.js';
import { draftFromMotifs, MAX_HARSHNESS } from './draft.js';
import { nameLevel } from './names.js';

it('lays out symmetric boards with exactly the blockers asked for', () => {
  const side = fc.integer({ min: 7, max: 12 });
  const job = fc.record({
    width: side,
    height: side,
    blockers: fc.subarray([...BLOCKERS], { maxLength: 4 }),
    portals: fc.boolean(),
    belts: fc.boolean(),
    symmetry: fc.constantFrom('mirror', 'both'),
  });
  const lesson = fc.record({
    goal: fc.constantFrom(...GOAL_KINDS.filter((kind) => !['ingredients', 'break', 'destroy'].includes(kind))),
    harshness: fc.nat(MAX_HARSHNESS),
    addsCollect: fc.boolean(),
  });
  const property = fc.property(job, lesson, fc.nat(), (wishes, learnt, seed) => {
    const draft = draftFromMotifs({ ...wishes, index: 0, variation: 0 }, learnt, [], new Random(seed));
    fc.pre('level' in draft);
    const { board, jelly, covers, portals, belts, goals } = draft.level;
    const locks = covers.lock;
    for (const grid of [board, jelly ?? [], locks ?? [], covers.ice ?? []]) {
      expect(grid.map((row) => row.toReversed())).toEqual(grid);
      if (wishes.symmetry === 'both') expect(grid.toReversed()).toEqual(grid);
    }
    const letters = { crates: 'X', stones: 'S', moss: 'M', nests: 'N', barrels: 'D', shields: 'H' };
    const drawn = Object.entries(letters).map(([kind, letter]) => [kind, board.join().includes(letter)]);
    const present = { ...Object.fromEntries(drawn), locks, ice: covers.ice };
    expect([portals.length > 0, belts.length > 0]).toEqual([wishes.portals, wishes.belts]);
    expect(BLOCKERS.filter((kind) => present[kind])).toEqual(wishes.blockers);
    expect(goals[0]).toMatchObject(
      learnt.goal === 'crates' ? { type: 'break', blocker: 'crate' } : { type: learnt.goal },
    );
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

it('never repeats a name within a pack', () => {
  const property = fc.property(fc.nat(), (seed) => {
    expect(new Set(Array.from({ length: 100 }, (_, index) => nameLevel('Arch', seed, index))).size).toBe(100);
  });
  fc.assert(property, { seed: 2, numRuns: 50 });
});
