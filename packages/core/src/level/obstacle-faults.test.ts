import { describe, expect, it } from 'vitest';
import { parseLevel } from '../index.js';
import { refusalOf } from '../testing/refusal.js';

const catalogue = ['cupboard', 'mailbox', 'curtain', 'sugar', 'fence', 'chest', 'rabbit', 'birdhouse'];
const board = ['cupboard cupboard ? _', 'cupboard cupboard2 ? _', '? ? mailbox ?'];
const refusalWith = ({ rules, ...more }: Record<string, unknown>) =>
  refusalOf(() => parseLevel({ board, rules: { preset: 'powerups', catalogue, ...(rules as object) }, ...more }));

const row = (keys: object, name = 'vase') => ({ rules: { blockers: { [name]: { place: 'fixed', ...keys } } } });
const special = (keys: object) => ({ rules: { effects: { orb: { symbol: '%', area: {}, ...keys } } } });
const action = (written: object, trigger = 'onBreak') => row({ [trigger]: [{ put: 'D' }, written] });
const group = (keys: object) => ({ groups: [{ blocker: 'cupboard', at: 'a1:b1', ...keys }] });
const named = (count: number) => Array.from({ length: count }, (_, index) => `row${index}x`);
const rows = (count: number) => Object.fromEntries(named(count).map((name) => [name, { place: 'loose' }]));
const red = { type: 'collect', color: 'red' };

describe('a refusal names the place and the cause', () => {
  it.each<[Record<string, unknown>, string]>([
    [row({}, 'vase2'), 'rules.blockers.vase2: a row with no symbol is written by name, and "vase2" ends in a digit'],
    [row({}, 'x'), '"x" reads as another cell'],
    [row({}, 'paint'), '"paint" means the paint'],
    [row({ place: 'edge' }, 'Bomb'), '"Bomb" is a special\'s name'],
    [row({}, 'jelly'), '"jelly" cannot be used as a name'],
    [row({ place: 'coat', symbol: 'A' }), 'vase.symbol: a coat has none; draw it under covers'],
    [row({ place: 'edge' }, 'crate'), 'crate.place: it cannot become an edge'],
    [row({ place: 'edge', hides: true }), 'vase.hides: only a cover or a coat'],
    [row({ place: 'cover', endless: true }), 'vase.endless: only a fixed or loose blocker'],
    [row({ place: 'coat', onHit: [{ put: 'D' }] }), 'vase.onHit: only a fixed or loose blocker'],
    [row({ endless: true, onBreak: [{ leave: 'D' }] }), 'vase.onBreak: an endless blocker never breaks'],
    [row({ hitBy: ['blast'], opensBy: red }), 'vase.opensBy: a row has hitBy or opensBy, but not both'],
    [row({ opensBy: { ...red, count: 3 } }), 'vase.opensBy: unknown key "count"'],
    [row({ opensBy: { type: 'jelly' } }), 'vase.opensBy.type: unknown name "jelly"'],
    [row({ opensBy: { type: 'fire' } }), 'vase.opensBy.special: this key is required'],
    [row({ opensBy: { type: 'defuse', color: 'red' } }), 'vase.opensBy.color: the type defuse does not take this key'],
    [
      row({ opensBy: { type: 'break', blocker: 'crat' } }),
      'opensBy.blocker: unknown blocker "crat"; did you mean "crate"?',
    ],
    [row({ patience: 0 }), 'vase.patience: expected at least 1'],
    [row({ spreads: 'sugar' }), 'vase.spreads: unknown fixed or loose blocker "sugar"'],
    [special({ colorless: true, passive: true }), 'rules.effects.orb: a special cannot be both colorless and passive'],
    [special({ colorless: true, symbol: '!' }), 'orb.symbol: a colorless special cannot be "!"'],
    [special({ colorless: true, area: { color: 'own' } }), 'orb.area.color: a colorless special has no colour'],
    [special({ area: undefined }), 'orb.area: this key is required'],
    [special({ area: { carries: 'bomb' } }), 'orb.area.carries: only an area that seeks can carry'],
    [special({ area: { seeks: 1, carries: 'bom' } }), 'orb.area.carries: unknown special "bom"; did you mean "bomb"?'],
    [{ rules: { effects: { rainbow: { passive: true } } } }, 'rainbow.passive: the rainbow keeps its own way'],
    [action({}), 'vase.onBreak[2]: an action needs exactly one of leave, put and fire'],
    [action({ leave: 'D', put: 'D' }), 'vase.onBreak[2]: an action needs exactly one'],
    [action({ leave: 'D' }, 'onHit'), 'vase.onHit[2].leave: only onBreak can leave'],
    [action({ fire: { rows: 1 } }, 'onIdle'), 'vase.onIdle[2].fire: onIdle cannot fire'],
    [action({ fire: { color: 'own' } }), '[2].fire.color: an action has no colour of its own'],
    [action({ fire: { rows: 2 } }), '[2].fire: an area is centred on its piece'],
    [action({ leave: 'D', count: 2 }), '[2].count: only put has this key'],
    [action({ put: 'D', count: 10 }), '[2].count: the limit is 9'],
    [action({ put: 'R' }), '[2].put: "R" is a plain gem'],
    [action({ put: '_' }), '[2].put: "_" is not a thing'],
    [action({ put: ['D', 'jelly'] }), '[2].put: "jelly" needs an action of its own'],
    [action({ put: 'fence' }), '[2].put: "fence" is an edge'],
    [action({ leave: 'ice' }), '[2].leave: "ice" does not fill a cell'],
    [action({ leave: 'rabit' }), '[2].leave: unknown thing "rabit"; did you mean "rabbit"?'],
    [group({ at: 'a1:b2' }), 'groups[1].at: b2 must be drawn with one layer of cupboard'],
    [group({ at: 'a1:b9' }), 'groups[1].at: b9 is off the board'],
    [group({ blocker: 'curtain' }), 'groups[1].at: a1 must be drawn with one layer of curtain, under covers'],
    [group({ blocker: 'rabbit' }), 'groups[1].blocker: a group is fixed or a cover, and rabbit is a loose blocker'],
    [group({ blocker: 'mailbox', at: 'c3' }), 'groups[1].blocker: mailbox is endless'],
    [group({ layers: 2, colors: ['red'] }), 'groups[1]: a group has layers or colors, but not both'],
    [group({ layers: 1000 }), 'groups[1].layers: the limit is 999'],
    [group({ opensBy: red }), 'groups[1].opensBy: cupboard has hitBy'],
    [{ ...group({}), belts: [['b1', 'c1']] }, 'groups[1].at: b1 is on a belt'],
    [{ groups: [...group({}).groups, ...group({ at: 'a1:a2' }).groups] }, 'groups[2].at: a1 is already in groups[1]'],
    [{ groups: Array(33).fill(group({}).groups[0]) }, 'groups: the limit is 32'],
    [{ walls: ['a1-b1=fense'] }, 'walls[1]: unknown edge "fense"; did you mean "fence"?'],
    [{ walls: ['a1-b1=fence10'] }, 'walls[1]: an edge has 1 to 9 layers'],
    [{ walls: ['a1-b1=crate'] }, 'walls[1]: crate is a fixed blocker, not an edge'],
    [{ walls: ['a1-b1', 'b1-a1=fence'] }, 'walls[2]: there is already a wall or an edge between b1 and a1'],
    [{ walls: ['d1-d2=fence'] }, 'walls[1]: d1 and d2 are both holes'],
    [{ covers: { sugar: ['1000', '0000', '0000'] } }, 'covers.sugar cell a1: a coat needs something loose under it'],
    [{ ...row({ place: 'coat' }), board: 'R', covers: { sugar: '1', vase: '1' } }, 'cell a1: a piece takes one coat'],
    [{ board: 'R', locks: '1', covers: { lock: '2' } }, 'covers.lock cell a1: locks has a lock here already'],
    [{ board: 'R+ G' }, 'board cell a1: "R+" is not a cell; the bomb has no colour here, so write + alone'],
    [{ board: 'G sugar' }, 'board cell b1: "sugar" is not a cell; it is a coat, so draw it under covers'],
    [{ board: 'G cupboard10' }, 'a blocker has 1 to 9 layers'],
    [{ board: 'G cupbord' }, 'did you mean "cupboard"?'],
    [{ board: 'G mixer3' }, 'add "catalogue: [mixer]" to the rules'],
    [{ rules: { catalogue: ['mixr'] } }, 'rules.catalogue[1]: unknown name "mixr"; did you mean "mixer"?'],
    [
      { board: 'G birdhouse', goals: [{ type: 'ingredients' }] },
      'goals[1].count: this key is required, since an action',
    ],
    [{ rules: { catalogue: [], blockers: rows(257) } }, 'rules.blockers: the limit is 256 new blockers'],
    [{ rules: { blockers: rows(25) }, board: [named(25)] }, 'can come to hold 25 kinds of blocker; the limit is 24'],
  ])('case %#', (more, message) => expect(refusalWith(more)).toContain(message));

  it('but takes a table of 256 rows, of which the level holds 24', () => {
    expect(parseLevel({ rules: { blockers: rows(256) }, board: [named(24)] }).width).toBe(24);
  });
});
