import { makePosition, parseLevel } from '@gemfall/core';
import { abilitiesOf } from '@gemfall/core/internal';
import { describe, expect, it } from 'vitest';
import { checkLevel } from './check-level.js';
import { isModelled } from './modelled.js';

const solid = { place: 'fixed', hitBy: ['beside', 'blast'] };
const open = '? ? ? ? ?';
const withFloor = (floor: string) => [open, open, open, floor];
const onFloor = (digits: string) => ['00000', '00000', '00000', digits];
/** No match earns a special, so nothing is blasted but by the rows. */
const levelOf = (blockers: object, data: object, effects = {}) =>
  parseLevel({ rules: { preset: 'modern', specials: false, blockers, effects }, board: withFloor(open), ...data });
const findings = (...parts: Parameters<typeof levelOf>) => checkLevel(levelOf(...parts));
const found = (...parts: Parameters<typeof levelOf>) =>
  findings(...parts).map(({ severity, code, cells }) => [severity, code, ...cells.map(makePosition)].join(' '));
const SHORT = ['error short-supply'];

describe('what opens by something else', () => {
  const chest = { place: 'cover', hides: true, opensBy: { type: 'fire', special: 'key' } };
  const key = { key: { symbol: '$', passive: true } };
  const locked = (total: number) => ({
    covers: { chest: onFloor('00300') },
    jelly: onFloor('00100'),
    spawners: [{ piece: 'key', min: 1, total }],
    goals: [{ type: 'jelly' }],
  });

  it('needs as many keys as it has layers', () => {
    expect(found({ chest }, locked(3), key)).toEqual([]);
    expect(found({ chest }, locked(2), key)).toEqual(['error unreachable-jelly c4', 'warning unreachable-blocker c4']);
    expect(findings({ chest }, locked(2), key)[1].message).toMatch(/chest .* can never open.* at most 2 layers: c4/);
  });

  it('is not opened by what another opening takes', () => {
    const gate = (blocker: string) => ({ place: 'fixed', opensBy: { type: 'break', blocker } });
    const data = { board: withFloor('X ? inner ? outer'), goals: [{ type: 'break', blocker: 'outer' }] };
    expect(found({ inner: gate('crate'), outer: gate('crate') }, data)).toEqual([]);
    expect(found({ inner: gate('crate'), outer: gate('inner') }, data)).toEqual(['error unreachable-blocker e4']);
  });
});

describe('what actions make', () => {
  const counts = (blockers: object, floor: string, goal: object, ...each: number[]) =>
    each.map((count) => found(blockers, { board: withFloor(floor), goals: [{ ...goal, count }] }));

  it('has no end from an endless row, unless nothing hits that', () => {
    const hat = { ...solid, endless: true, onHit: [{ put: 'D' }] };
    const barrels = { type: 'destroy', blocker: 'barrel' };
    expect(counts({ hat }, '? ? hat ? ?', barrels, 500)).toEqual([[]]);
    expect(counts({ hat: { ...hat, hitBy: ['blast'] } }, '? ? hat ? ?', barrels, 1)).toEqual([SHORT]);
  });

  it('is bounded by what makes it', () => {
    const box = { ...solid, onBreak: [{ leave: 'X3' }] };
    expect(counts({ box }, 'box ? box ? ?', { type: 'break', blocker: 'crate' }, 6, 7)).toEqual([[], SHORT]);
    expect(counts({ box }, 'box ? box ? ?', { type: 'destroy', blocker: 'crate' }, 2, 3)).toEqual([[], SHORT]);
    const pot = { ...solid, onHit: [{ put: 'jelly', count: 2 }] };
    expect(counts({ pot }, '? ? pot3 ? ?', { type: 'jelly' }, 6, 7)).toEqual([[], SHORT]);
  });

  it('includes blasts', () => {
    const safe = { place: 'fixed', hitBy: ['blast'] };
    const gum = { ...solid, onBreak: [{ fire: { cells: ['###'] } }] };
    const goals = [{ type: 'break', blocker: 'safe' }];
    expect(found({ safe, gum }, { board: withFloor('gum safe safe ? ?'), goals })).toEqual([
      'error unreachable-blocker c4',
    ]);
  });
});

describe('groups, stacks, coats and edges', () => {
  it('takes a group whole if any cell of it is in reach, and it has its colours', () => {
    const board = [open, open, '? ? ? pot pot', '? ? ? pot pot'];
    const grouped = (more: object) =>
      found(
        { pot: solid },
        {
          board,
          colors: 4,
          groups: [{ blocker: 'pot', at: 'd3:e4', ...more }],
          goals: [{ type: 'destroy', blocker: 'pot' }],
        },
      );
    expect([grouped({ layers: 99 }), grouped({ colors: ['red', 'blue'] })]).toEqual([[], []]);
    expect(grouped({ colors: ['red', 'cyan'] })).toEqual(['error unreachable-blocker d3 e3 d4 e4']);
  });

  it('does not reach a cover under one that stays', () => {
    const data = {
      covers: { ice: onFloor('01100'), lid: onFloor('00100') },
      goals: [{ type: 'break', blocker: 'ice' }],
    };
    expect(found({ lid: { place: 'cover', hitBy: ['blast'] } }, data)).toContain('error unreachable-blocker c4');
    expect(found({ lid: { place: 'cover', hitBy: ['beside'] } }, data)).toEqual([]);
  });

  it('holds an ingredient in a coat, or above an edge, that stays', () => {
    const goals = [{ type: 'ingredients' }];
    const coated = { board: ['? ? I ? ?', open, open], covers: { wax: ['00100', '00000', '00000'] }, goals };
    const fenced = {
      board: ['? ? I', '? ? ?', '? ? ?', '? ? ?'],
      exits: ['c4'],
      walls: ['c3-c4=bar', 'b4-c4', 'b3-b4', 'b3-c3'],
      goals,
    };
    for (const [name, place, data] of [
      ['wax', 'coat', coated],
      ['bar', 'edge', fenced],
    ] as const) {
      const errors = (way: string) =>
        found({ [name]: { place, hitBy: [way] } }, data).filter((each) => each.startsWith('error'));
      expect([errors('beside'), errors('blast')]).toEqual([[], ['error stuck-ingredient c1']]);
    }
  });
});

describe('rows that feed each other', () => {
  const leaving = (thing: string) => ({ ...solid, onBreak: [{ leave: thing }] });

  it('by leaving each other', () => {
    const board = withFloor('? ? hen ? ?');
    const [loop] = findings({ hen: leaving('egg'), egg: leaving('hen') }, { board });
    expect(loop).toMatchObject({ severity: 'warning', code: 'endless-loop' });
    expect(loop.message).toMatch(/^hen and egg make each other without end/);
    expect(found({ hen: leaving('egg'), egg: leaving('X') }, { board })).toEqual([]);
  });

  it('but one may charge itself again, unless it has to go', () => {
    const board = withFloor('? ? hen ? ?');
    expect(found({ hen: leaving('hen') }, { board })).toEqual([]);
    const goals = [{ type: 'destroy', blocker: 'hen' }];
    expect(found({ hen: leaving('hen') }, { board, goals })).toEqual(['warning endless-loop c4']);
  });

  it('by setting each other off', () => {
    const bell = { ...solid, endless: true, onHit: [{ fire: { cells: ['###'] } }] };
    expect(found({ bell }, { board: withFloor('bell bell ? ? ?') })).toEqual(['warning endless-loop a4 b4']);
    expect(found({ bell }, { board: withFloor('bell ? bell ? ?') })).toEqual([]);
  });
});

it('is certain only of levels whose every key it knows', () => {
  const { keys } = abilitiesOf(levelOf({ hat: { ...solid, endless: true } }, { board: withFloor('? ? hat ? ?') }));
  expect([isModelled(keys), isModelled([...keys, 'blocker.walks'])]).toEqual([true, false]);
});
