import { describe, expect, it } from 'vitest';
import { createGame, parseLevel } from '../index.js';
import { abilitiesOf, createKernel, positionAfter } from '../internal.js';
import { filled, rowsOf } from '../testing/boards.js';
import { after, movesOf, startKernel } from '../testing/simulate.js';
import { ABILITIES } from './ability.js';
import { Layer, Tables } from './tables.js';

const FIXED = { place: 'fixed', hitBy: ['beside'] };
const levelWith = (blockers: object, settings = {}, rules = {}) =>
  parseLevel({
    board: ['R R B R', 'box G Y P'],
    refill: 'none',
    rules: { preset: 'plain', blockers, ...rules },
    ...settings,
  });

describe('what a level can do', () => {
  it('is nothing for a drawn puzzle with a plain blocker', () => {
    const abilities = abilitiesOf(levelWith({ box: FIXED }));
    expect(ABILITIES.filter((name) => abilities[name])).toEqual([]);
    expect([...abilities.blockers]).toEqual(['box']);
  });

  it.each([
    [{ onBreak: [{ leave: 'R' }] }, false],
    [{ onBreak: [{ leave: '?' }] }, true],
    [{ onBreak: [{ leave: ['R', 'B'] }] }, true],
    [{ onHit: [{ put: 'X' }] }, true],
    [{ onHit: [{ put: 'X', count: 'all' }] }, false],
    [{ onIdle: [{ put: ['X', 'X2'], count: 'all' }] }, true],
    [{ onHit: [{ fire: { rows: 1 } }] }, false],
    [{ onHit: [{ fire: { seeks: 1 } }] }, true],
  ])('includes chance with %j: %s', (keys, hasChance) => {
    const level = levelWith({ box: { ...FIXED, ...keys } });
    expect([abilitiesOf(level).hasChance, createGame(level).view().hidden]).toEqual([hasChance, hasChance]);
  });

  it('follows what one thing brings to the next', () => {
    const effects = {
      gift: { symbol: '&', passive: true, onBreak: [{ leave: 'R%' }] },
      bird: { symbol: '%', area: { seeks: 1 } },
    };
    expect(abilitiesOf(levelWith({ box: FIXED }, {}, { effects })).hasChance).toBe(false);
    expect(abilitiesOf(levelWith({ box: { ...FIXED, onBreak: [{ leave: 'R&' }] } }, {}, { effects })).hasChance).toBe(
      true,
    );
    expect(positionAfter(levelWith({ box: FIXED }, {}, { effects }), ['gift@b2']).kernel.abilities.hasChance).toBe(
      true,
    );
  });
});

describe('room in the engine', () => {
  const rowsLike = (count: number, row: object) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`row${index}x`, row]));

  it('goes only to the rows that a level can come to hold', () => {
    const unused = rowsLike(250, { ...FIXED, patience: 3, onIdle: [{ put: 'jelly' }] });
    const [small, large] = [{}, unused].map((rows) => createKernel(levelWith({ box: FIXED, ...rows })));
    expect([large.stateBytes, large.abilities]).toEqual([small.stateBytes, small.abilities]);
  });

  it.each([8, 16, 26])('holds the deepest stack of the thickest covers, %i cells a side', (side) => {
    const blockers = rowsLike(24, { place: 'cover', hitBy: ['run', 'beside', 'blast'] });
    const grid = filled(side, side, '0').map((cells) => cells.fill('9', side - 2).join(''));
    const level = parseLevel({
      board: filled(side, side, '?').with(0, Array(side).fill('?(99)')),
      rules: { preset: 'powerups', doubleBombs: true, blockers },
      covers: Object.fromEntries(Object.keys(blockers).map((name) => [name, grid])),
      jelly: grid,
      seed: 1,
    });
    const game = createGame(level);
    let [kernel, state] = startKernel(level);
    for (let moves = 0; moves < 5; moves++) {
      const move = movesOf(kernel, state).at(-1) as number;
      game.play(kernel.swapOf(move));
      state = after(kernel, state, move);
    }
    expect(kernel.rows(state)).toEqual(rowsOf(game));
  });

  it('is refused once it runs out', () => {
    const tables = new Tables(abilitiesOf(levelWith({ box: FIXED })));
    expect(() => tables.takePlanes(250, Layer.Floor)).toThrow(
      'more kinds of piece and layer than the engine has room for',
    );
    expect(() => tables.takeWords(new Array(6000).fill(0))).toThrow('more counters');
  });
});
