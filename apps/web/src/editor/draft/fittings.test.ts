import { makeLevel, parseLevel, parseMove, parsePosition } from '@gemfall/core';
import { expect, test } from 'vitest';
import { dragged } from '../testing/edits.js';
import { modernLevel } from '../testing/ornate-level.js';
import { resize, withSpawners } from './changes.js';
import { Desk } from './desk.js';
import { parseDraft, requireStorable } from './draft.js';
import { withBeltStep, withPortal, withWall } from './fittings.js';
import { paint } from './paint.js';

const level = (more = {}) => parseLevel({ rules: 'modern', board: Array(4).fill('????'), ...more });
const cells = (names: string) => names.split(' ').map(parsePosition);
/** Points such as `0,1.5 2,1.5`, column first. */
const drag = (draft, kind, path: string, options?) =>
  dragged(
    draft,
    { kind, on: true },
    path.split(' ').map((point) => point.split(',').map(Number)),
    options,
  );

test('shrinking drops what no longer fits, from every layer and list', () => {
  expect(makeLevel(resize(parseLevel(modernLevel), 3, 4))).toEqual({
    ...makeLevel(parseLevel({ ...modernLevel, portals: [], belts: [] })),
    refill: { ...modernLevel.refill, queues: ['E', '', 'R(9) D2'] },
    board: ['? ?+ ?', '? D2 ?', 'M ? I', '? ? ?'],
    locks: ['000', '000', '000', '001'],
    covers: { ice: ['000', '100', '002', '000'] },
    jelly: ['000', '000', '000', '120'],
    paint: ['000', '000', '010', '000'],
    sources: ['a1', 'b1', 'c1'],
    walls: ['a2-b2'],
    exits: [],
    spawners: [{ ...modernLevel.spawners[0], at: ['b1'] }, modernLevel.spawners[1]],
  });
});

test('a new column is fed, and a portal that shrinking would make a loop goes', () => {
  expect(makeLevel(resize(level({ sources: ['b1'] }), 5, 4)).sources).toEqual(['b1', 'e1']);
  expect(resize(level({ portals: ['a2-d1', 'a4-a1'] }), 3, 4).portals).toEqual([]);
});

test('a hole takes with it what was built on its cell', () => {
  const built = level({ portals: ['a4-b1'], belts: [['a2:a4']], exits: ['a4', 'b4'], walls: ['a4-b4'] });
  const file = makeLevel(paint(built, { kind: 'hole' }, cells('a4')));
  expect([file.portals, file.belts, file.exits, file.walls]).toEqual([undefined, [['a2', 'a3']], ['b4'], ['a4-b4']]);
});

test('a portal replaces those it clashes with, and goes when drawn again', () => {
  const before = level({ portals: ['a4-b2', 'b4-c1'], sources: ['a1', 'd1'], spawners: [{ piece: 'I', at: ['d1'] }] });
  const after = drag(before, 'portal', '0,3 1,1 3,0');
  expect(makeLevel(after)).toMatchObject({ portals: ['b4-c1', 'a4-d1'], sources: ['a1'], spawners: [{ at: [] }] });
  expect(makeLevel(drag(after, 'portal', '0,3 3,0')).portals).toEqual(['b4-c1']);
  expect(drag(before, 'portal', '0,3 7,0')).toBe(before);
});

test('a loop is refused by the name of its portal', () => {
  expect(() =>
    new Desk(level()).edit((draft) => withPortal(draft, parseMove('a4-a1')), { showsRefusals: true }),
  ).toThrow(/^portal a4-a1: it closes a loop/);
  const walled = level({ portals: ['a4-a1'], walls: ['a2-a3'] });
  expect(() => requireStorable(withWall(walled, parseMove('a3-a2'), false))).toThrow('closes a loop');
});

test('walls follow an unsteady drag along a line, a drag across one, and a tap near one', () => {
  const walls = (draft, path, options?) => makeLevel(drag(draft, 'wall', path, options)).walls;
  expect(walls(level(), '-0.4,1.4 1,1.65 2.4,1.4')).toEqual(['a2-a3', 'b2-b3', 'c2-c3']);
  expect(walls(level(), '0,0 1,0')).toEqual(['a1-b1']);
  expect(walls(level(), '0.1,3', { mirror: true })).toEqual(['a4-b4', 'c4-d4']);
  expect(walls(level(), '0,-0.45 3,-0.45')).toBeUndefined();
  expect(walls(level({ walls: ['a3-a2', 'c2-c3', 'd2-d3'] }), '0,1.5 2,1.5')).toEqual(['d2-d3']);
});

test('a belt follows a drag round corners and over holes, backs up, and ends where it began', () => {
  const belts = (draft, path) => makeLevel(drag(draft, 'belt', path)).belts?.map((belt) => belt.join(' '));
  expect(belts(level(), '0,0 2,0 2,1')).toEqual(['a1 b1 c1 c2']);
  expect(belts(level(), '0,0 3,0 1,0')).toEqual(['a1 b1']);
  expect(belts(level(), '1,1 2,1 2,2 1,2 1,0')).toEqual(['b2 c2 c3 b3']);
  expect(belts(level({ board: ['?_??'] }), '0,0 3,0')).toEqual(['a1 c1 d1']);
  expect(belts(level({ belts: [['a1:b1'], ['b2:d2']] }), '1,0 1,1')).toEqual(['a1 b1 b2', 'c2 d2']);
  expect(makeLevel(withBeltStep(level({ belts: [['a1:d1']] }), parseMove('b1-d4'))).belts).toEqual([
    ['a1', 'b1', 'd4'],
  ]);
});

test('sources and exits start from the default, and go back to it', () => {
  const without = drag(level(), 'sources', '1,0 2,0');
  expect(makeLevel(without).sources).toEqual(['a1', 'd1']);
  expect(drag(without, 'sources', '1,0 3,0').sources).toBeNull();
  const past = drag(level({ sources: [], portals: ['a4-b2'] }), 'sources', '0,1 2,1');
  expect(makeLevel(past).sources).toEqual(['a2', 'c2']);
  expect(makeLevel(drag(level(), 'exits', '0,1')).exits).toEqual(['a4', 'b4', 'c4', 'd4', 'a2']);
});

test('a goal of every ingredient gets a count once a spawner makes them', () => {
  const { spawners } = level({ spawners: [{ piece: 'I' }] });
  expect(withSpawners(level({ goals: [{ type: 'ingredients' }] }), spawners).goals).toEqual([
    { type: 'ingredients', count: 3 },
  ]);
});

test('a draft with a drawn run keeps a spawner whose source lies under a hole', () => {
  const file = { rules: 'modern', board: ['_ ? ?', '? M ?', 'R R R'], spawners: [{ piece: 'I', at: ['a2'] }] };
  expect(makeLevel(parseDraft(file))).toMatchObject(file);
});
