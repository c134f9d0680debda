import { describe, expect, it } from 'vitest';
import { parseLevel } from '../index.js';
import { refusalOf } from '../testing/refusal.js';

const row = (name: string, keys: object) => ({ rules: { preset: 'modern', blockers: { [name]: keys } } });
const spawner = (keys: object) => ({ spawners: [{ piece: 'I', ...keys }] });
const goal = (keys: object) => ({ goals: [keys] });
const layer = (top: string) => [top, '0000', '0000'];

describe('a modern level is refused with its place and cause', () => {
  const cases: [object, string][] = [
    [{ portals: ['a3'] }, 'portals[1]: expected two cells like a3-e1, not "a3"'],
    [{ portals: ['a3-e1'] }, 'portals[1]: e1 is off the board'],
    [{ portals: ['a3-d1'] }, 'portals[1]: d1 is a hole'],
    [{ portals: ['a3-b1', 'a3-c1'] }, 'portals[2]: a3 already starts a portal'],
    [{ portals: 'a3-c1 b3-c1' }, 'portals[2]: c1 already ends a portal'],
    [{ portals: ['a3-b1'], sources: ['a1:b1'] }, 'portals[1]: it ends on b1, which is a source'],
    [{ portals: ['a2-a2'] }, 'portals[1]: it closes a loop'],
    [{ portals: ['a3-b1', 'b3-a2', 'c3-d3'] }, 'portals[2]: it closes a loop'],
    [{ portals: Array(257).fill('a1-b1') }, 'portals: the limit is 256 entries, not 257'],
    [{ walls: ['a1-b2'] }, 'walls[1]: a1 and b2 are not neighbours'],
    [{ walls: ['c1-d1', 'd1-d2'] }, 'walls[2]: d1 and d2 are both holes'],
    [{ walls: 'a1-a2 '.repeat(1301) }, 'walls: the limit is 1300 entries, not 1301'],
    [{ sources: ['a1:b2'] }, 'sources[1]: "a1:b2" is not along one row or column'],
    [{ sources: ['a1', 'b1:d1'] }, 'sources[2]: d1 is a hole'],
    [{ exits: ['a1-c1'] }, 'exits[1]: expected a cell like c3 or a range like a1:c1, not "a1-c1"'],
    [{ exits: ['a4'] }, 'exits[1]: a4 is off the board'],
    [{ belts: ['a1:c1'] }, 'belts[1]: expected a list'],
    [{ belts: [['a1']] }, 'belts[1]: a belt needs at least 2 cells'],
    [{ belts: [['a1:d1']] }, 'belts[1][1]: d1 is a hole'],
    [{ belts: [['a1:c1', 'c1:c3']] }, 'belts[1]: c1 is already on a belt'],
    [{ belts: [['a2:c2'], ['b1:b3']] }, 'belts[2]: b2 is already on a belt'],
    [
      spawner({ piece: 'R' }),
      'spawners[1].piece: "R" is not an ingredient, a loose blocker, a special, a countdown or a coat',
    ],
    [spawner({ piece: 'moss' }), 'spawners[1].piece: "moss" is not an ingredient'],
    [spawner({ piece: 'barel' }), 'spawners[1].piece: unknown piece "barel"; did you mean "barrel"?'],
    [spawner({ piece: 'acorn' }), 'ingredient, barrel, shield, rowLaser, columnLaser, bomb, rainbow, propeller, ?(9)'],
    [{ finale: false }, 'finale: this key belongs under rules'],
    [{ Blockers: {} }, 'blockers: this key belongs under rules'],
    [spawner({ at: ['a2'] }), 'spawners[1].at: a2 is not a source'],
    [{ ...spawner({ at: ['b1'] }), portals: ['a3-b1'] }, 'spawners[1].at: b1 is not a source'],
    [spawner({ every: 0 }), 'spawners[1].every: expected at least 1, not 0'],
    [spawner({ share: 20 }), 'spawners[1].share: the limit is 1, not 20'],
    [{ spawners: Array(17).fill({ piece: 'I' }) }, 'spawners: the limit is 16 entries'],
    [{ ...spawner({}), ...goal({ type: 'ingredients' }) }, 'goals[1].count: this key is required, since a spawner'],
    [{ covers: { moss: layer('0000') } }, 'covers: unknown cover "moss"; use one of lock, ice'],
    [{ covers: { ice: layer('0001') } }, 'covers.ice cell d1: a hole cannot have a cover'],
    [{ covers: { ice: ['0000', '0000', '0002'] } }, 'covers.ice cell d3: an empty cell cannot have a cover'],
    [{ covers: { ice: layer('0000'), ICE: layer('0000') } }, 'covers.ice: this key is given twice'],
    [{ paint: layer('0001') }, 'paint cell d1: a hole cannot have paint'],
    [{ paint: layer('2000') }, 'paint cell a1: expected a digit from 0 to 1'],
    [goal({ type: 'break', blocker: 'mos' }), 'goals[1].blocker: unknown blocker "mos"; did you mean "moss"?'],
    [goal({ type: 'fire', special: 'bomb' }), 'goals[1].count: this key is required'],
    [goal({ type: 'combo', pair: ['bomb', 'rocket'], count: 1 }), 'goals[1].pair: unknown special "rocket"'],
    [row('jelly', {}), 'rules.blockers: "jelly" cannot be used as a name'],
    [row('box', { symbol: 'A' }), 'rules.blockers.box: a new blocker needs a place'],
    [row('box', { symbol: 'M', place: 'fixed' }), 'rules.blockers.box.symbol: use one of A E F J K L Q T U V Z'],
    [row('fog', { symbol: 'A', place: 'cover' }), 'rules.blockers.fog.symbol: a cover has none'],
    [row('moss', { symbol: 'A' }), 'rules.blockers.moss: its symbol stays M'],
    [row('ice', { place: 'fixed' }), 'rules.blockers.ice.place: it stays a cover'],
    [row('moss', { hides: true }), 'rules.blockers.moss.hides: only a cover or a coat can hide a piece'],
    [row('ice', { spreads: 'moss' }), 'rules.blockers.ice.spreads: only a fixed or loose blocker'],
    [row('lock', { stopsLasers: true }), 'rules.blockers.lock.stopsLasers: only a fixed or loose blocker'],
    [row('moss', { spreads: 'ice' }), 'rules.blockers.moss.spreads: unknown fixed or loose blocker "ice"'],
    [row('moss', { hitBy: ['match'] }), 'rules.blockers.moss.hitBy[1]: unknown name "match"'],
    [{ rules: { effects: { bomb: { area: { seeks: 1, carries: true } } } } }, 'only a combo can carry its partner'],
    [
      { rules: { preset: 'modern', effects: { nova: { symbol: '^', area: {} } } } },
      'nova: a new special needs a symbol',
    ],
    [{ rules: 'classic', board: 'R M' }, 'board cell b1: "M" is not a cell; it needs the modern preset'],
    [{ board: 'R(100) ?' }, 'board cell a1: "R(100)" is not a cell; a countdown is a gem with 1 to 99 moves'],
    [{ board: '?', refill: { queues: ['M'] } }, 'refill.queues[1]: piece 1, "M", is not a gem'],
  ];
  for (const [change, message] of cases) {
    const file = { board: ['???_', '???_', '???.'], rules: 'modern', ...change };
    it(message, () => expect(refusalOf(() => parseLevel(file))).toContain(message));
  }

  it.each([
    { rules: 'modern' },
    { rules: { doubleBombs: true } },
    { rules: { blockers: { stone: { hitBy: ['blast'] } } } },
    { rules: { effects: { bomb: { area: { seeks: 1 } } } } },
    { board: 'R R(3) R' },
    { walls: ['a1-b1'] },
    { sources: [] },
    goal({ type: 'crates', count: 1 }),
  ])('for a drawn run, given %j', (change) => {
    expect(refusalOf(() => parseLevel({ board: 'RRR', ...change }))).toContain('board: a run is drawn at a1 b1 c1');
  });
});
