import { CATALOGUE, makeLevel, parseLevel, parseMove, parsePosition } from '@gemfall/core';
import { expect, test } from 'vitest';
import { currentsOf } from '../canvas/currents.js';
import { centred, toggled, trimmed } from '../settings/pictures.js';
import { dragged } from '../testing/edits.js';
import { obstacleLevel } from '../testing/ornate-level.js';
import { resize } from './changes.js';
import { Desk } from './desk.js';
import { blankDraft, parseDraft } from './draft.js';
import { withGroup } from './groups.js';
import { paint } from './paint.js';
import { withoutBlocker, withoutSpecial } from './removal.js';
import { withBlocker, withCatalogueRow, withCombo, withNewBlocker, withPreset, withSpecial } from './tables.js';

const full = () => parseLevel(obstacleLevel);
const having = (...names) => names.reduce(withCatalogueRow, resize(blankDraft(), 4, 3));
const at = (...names) => names.map(parsePosition);

test('an edit elsewhere, and a change of preset and back, leave every obstacle as it was', () => {
  const edited = paint(full(), { kind: 'gem', color: 'red' }, at('a1'));
  expect(edited).toEqual(parseLevel({ ...obstacleLevel, board: obstacleLevel.board.with(0, 'R ?$ ? + ? ?') }));
  const modern = withPreset(full(), 'modern');
  expect([modern.board[0][3], modern.spawners[1].piece, modern.rules.blockers.piggy.onBreak]).toEqual([
    '?+',
    '?-',
    [{ leave: ['?-', '?|'] }],
  ]);
  expect(withPreset(modern, 'powerups')).toEqual(full());
});

test('a drawn run does not cost a draft its groups and coats', () => {
  const unfinished = paint(full(), { kind: 'gem', color: 'red' }, at('a1', 'b1', 'c1'));
  expect(parseDraft(makeLevel(unfinished))).toEqual(unfinished);
});

test('the catalogue’s rows are those that a file takes by name', () => {
  for (const name of Object.keys({ ...CATALOGUE.blockers, ...CATALOGUE.effects })) {
    const { blockers, effects } = parseLevel({ rules: { preset: 'modern', catalogue: [name] }, board: ['?'] }).rules;
    expect(having(name).rules).toMatchObject({ blockers, effects });
  }
});

test('a group is dragged from any corner, mirrored, and goes whole when one cell is painted over', () => {
  const drawn = dragged(
    having('cupboard'),
    { kind: 'group', name: 'cupboard' },
    [
      [1, 2],
      [0, 1],
    ],
    { mirror: true },
  );
  expect(makeLevel(drawn).groups).toEqual([
    { blocker: 'cupboard', at: 'a2:b3', layers: 8 },
    { blocker: 'cupboard', at: 'c2:d3', layers: 8 },
  ]);
  const file = makeLevel(paint(drawn, { kind: 'gem', color: 'red' }, at('a2')));
  expect([file.board[1], file.groups.length]).toEqual(['R ? cupboard cupboard', 1]);
  expect(makeLevel(resize(drawn, 3, 3)).board[2]).toBe('cupboard cupboard ?');
});

test('an edge replaces a wall, is taken down by its own brush, and holds pieces up', () => {
  const line = [[0, 0.5]];
  const fence = { kind: 'wall', edge: { name: 'fence', layers: 2 } } as const;
  const fenced = dragged(dragged(having('fence'), { kind: 'wall' }, line), fence, line);
  expect(makeLevel(fenced).walls).toEqual(['a1-a2=fence2']);
  expect(makeLevel(dragged(fenced, fence, line)).walls).toBeUndefined();
  expect([
    ...currentsOf(
      dragged(fenced, fence, [
        [1, 0.5],
        [3, 0.5],
      ]),
    ).dry,
  ]).toHaveLength(8);
});

test('a piece takes the last coat, and loses it when it becomes fixed', () => {
  const draft = withBlocker(having('sugar'), 'wax', { place: 'coat' });
  const coated = ['wax', 'sugar'].reduce(
    (each, name) => paint(each, { kind: 'cover', name, layers: 1 }, at('a1')),
    draft,
  );
  expect(Object.keys(coated.covers)).toEqual(['sugar']);
  expect(paint(coated, { kind: 'blocker', blocker: 'crate', layers: 1 }, at('a1')).covers).toEqual({});
});

test('any row or special of a level’s own can be removed, with every use of it', () => {
  for (const [table, remove] of [
    ['blockers', withoutBlocker],
    ['effects', withoutSpecial],
  ] as const)
    for (const name of Object.keys(full().rules[table]).filter((each) => !(each in blankDraft().rules[table])))
      expect(JSON.stringify(makeLevel(remove(full(), name)))).not.toMatch(new RegExp(`\\b${name}\\d?\\b`));
});

test('a special that loses its colour is respelt on the board', () => {
  const draft = parseLevel({ rules: 'modern', board: ['R+ ?+ B-'] });
  expect(makeLevel(withSpecial(draft, 'bomb', { colorless: true })).board).toEqual(['+ + B-']);
});

test('a combo keeps one entry however often it is changed', () => {
  const changed = withCombo(withCombo(blankDraft(), ['laser', 'bomb'], { rows: 1 }), ['bomb', 'laser'], { rows: 5 });
  expect(makeLevel(changed).rules.combos).toEqual([{ pair: ['bomb', 'laser'], area: { rows: 5 } }]);
  expect(makeLevel(withCombo(changed, ['laser', 'bomb'], null)).rules).toBe('modern');
});

test('an area’s picture stays centred as its cells are ticked', () => {
  expect(trimmed(toggled(centred(['###'], 5), 0, 2), true)).toEqual(['.#.', '...', '###', '...', '...']);
  expect(trimmed(toggled(centred(['#'], 5), 2, 2), true)).toEqual([]);
});

test.each([
  [(draft) => ({ ...draft, spawners: [{ ...draft.spawners[0], piece: 'X' }] }), /^spawner 1, what it gives: /],
  [(draft) => ({ ...draft, belts: [at('a3', 'a4')] }), /^cupboard a4:b5, where it is: a4 is on a belt$/],
  [
    (draft) => withBlocker(draft, 'cupboard', { endless: true }),
    /^cupboard a4:b5: it never runs out, so it cannot be a group$/,
  ],
  [(draft) => withBlocker(draft, 'cupboard', { place: 'loose' }), /^cupboard a4:b5: a group cannot fall$/],
  [
    () => withPreset(parseLevel({ rules: 'modern', board: ['?M?'] }), 'classic'),
    /^what is drawn on b1 needs the modern preset$/,
  ],
  [(draft) => withNewBlocker(draft, 'gum2', 'fixed'), /^gum2: "gum2" ends in a digit/],
  [
    (draft) => withBlocker(draft, 'piggy', { endless: true }),
    /^piggy bank, when it breaks: a blocker that never runs out .*“when it is hit”$/,
  ],
  [
    (draft) => withBlocker(draft, 'hat', { onHit: [{ put: ['jelly', 'ice'] }] }),
    /^hat, when it is hit, action 1: "jelly" needs an action of its own$/,
  ],
  [(draft) => withGroup(draft, 'cupboard', parseMove('c3-d3')), /^a group cannot lie on a hole$/],
])('refusal %# is in the editor’s words', (change, reason) => {
  expect(() => new Desk(full()).edit(change, { showsRefusals: true })).toThrow(reason);
});
