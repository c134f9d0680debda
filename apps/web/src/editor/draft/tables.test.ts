import { makeLevel, parseLevel } from '@gemfall/core';
import { expect, test } from 'vitest';
import { toolChoice$, toolsFor } from '../canvas/tools.js';
import { modernLevel } from '../testing/ornate-level.js';
import { resize } from './changes.js';
import { blankDraft, requireStorable } from './draft.js';
import { withoutBlocker } from './removal.js';
import { withBlocker, withNewBlocker, withPreset } from './tables.js';

const labels = (draft, group) => toolsFor(draft.rules, toolChoice$.value)[group].map(({ label }) => label);

test("the brushes are those of the level's table", () => {
  const classic = withPreset(blankDraft(), 'classic');
  expect(labels(classic, 'Blockers')).toEqual(['Crate', 'Stone']);
  const own = withNewBlocker(withNewBlocker(classic, 'toffee', 'loose'), 'web', 'cover');
  expect(labels(own, 'Blockers')).toEqual(['Crate', 'Stone', 'Toffee']);
  expect(labels(own, 'Layers')).toEqual(['Lock', 'Web', 'Jelly', 'Paint']);
  expect(own.rules.blockers.toffee.symbol).toBe('T');
  expect(() => withNewBlocker(own, 'Web', 'fixed')).toThrow('already');
});

test('a preset keeps what was changed, and is refused while the board needs the old one', () => {
  const draft = parseLevel({ rules: { preset: 'classic', freeSwaps: true }, board: ['???'] });
  expect(makeLevel(withPreset(draft, 'modern')).rules).toEqual({ preset: 'modern', freeSwaps: true });
  expect(() => withPreset(parseLevel({ rules: 'modern', board: ['?M?'] }), 'classic')).toThrow('modern preset');
});

test('a changed row outlives its preset', () => {
  const draft = withBlocker(parseLevel({ rules: 'modern', board: ['?M?'] }), 'moss', { color: 'red' });
  expect(withPreset(draft, 'classic').rules.blockers.moss).toEqual(draft.rules.blockers.moss);
});

test('a row is changed one key at a time, and a key can be taken away', () => {
  const changed = withBlocker(withBlocker(blankDraft(), 'moss', { spreads: null }), 'moss', { color: 'red' });
  expect(makeLevel(changed).rules).toEqual({ preset: 'modern', blockers: { moss: { spreads: null, color: 'red' } } });
});

test('a removed row goes from the board, queues, spawners and goals', () => {
  const file = makeLevel(withoutBlocker(withBlocker(parseLevel(modernLevel), 'nest', { spreads: 'egg' }), 'egg'));
  expect(JSON.stringify({ ...file, name: '' })).not.toMatch(/egg|\bE\b/);
  expect([file.board[3], file.spawners?.length, file.goals?.length]).toEqual(['? ? ? _ ? ?', 1, 2]);
});

test('a board that would be read back as another is refused', () => {
  expect(() => requireStorable(resize(parseLevel({ board: ['S2 ?'] }), 1, 1))).toThrow('second column');
});
