import { makeLevel, parseLevel, parsePosition, parseTile } from '@gemfall/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { review } from '../lab/review.js';
import { applyDrag, drags, resizes, settingChanges } from '../testing/edits.js';
import { modernLevel, obstacleLevel, ornateLevel } from '../testing/ornate-level.js';
import { resize, withQueue, withRefill } from './changes.js';
import { blankDraft, type Draft, parseDraft, requireStorable } from './draft.js';
import { record, redo, startHistory, undo } from './history.js';
import { type Brush, brushForStroke, lineBetween, paint, withMirrored } from './paint.js';
import { verdictOn } from './verdict.js';

const cells = (names: string) => names.split(' ').map(parsePosition);
const tile = (symbol: string) => parseTile(symbol) as Brush;
const JELLY: Brush = { kind: 'jelly', layers: 2 };
const LOCK = { kind: 'cover', name: 'lock', layers: 1 } as const;
const small = () => resize(blankDraft(), 4, 2);

/** As the desk does. A stroke is refused only for a loop of portals, a source at a portal's way out, or a misplaced group. */
function accept(before: Draft, change: (draft: Draft) => Draft) {
  try {
    const after = change(before);
    requireStorable(after);
    return after;
  } catch (error) {
    expect(error.message).toMatch(/closes a loop|which is a source|is on a belt|lie on a hole/);
    return before;
  }
}

test('any edits leave a draft that is stored and read back unchanged, and at worst holds a drawn run', () => {
  const strokes = drags.map((drag) => (draft: Draft) => applyDrag(draft, drag, accept));
  const edits = fc.array(fc.oneof({ arbitrary: strokes, weight: 5 }, resizes, settingChanges), { size: 'small' });
  const property = fc.property(
    fc.constantFrom<object>(ornateLevel, modernLevel, obstacleLevel),
    edits,
    (file, changes) => {
      let draft = parseLevel(file);
      for (const change of changes) {
        draft = change(draft);
        expect(parseDraft(JSON.parse(JSON.stringify(makeLevel(draft))))).toEqual(draft);
      }
      expect(verdictOn(draft).fault).toMatch(/^$|^a run is drawn/);
      const { level, remarks } = review(draft);
      expect(remarks.map(({ message }) => message).join()).not.toContain('could not be checked');
      if (!level) expect(remarks[0].cells.length).toBeGreaterThanOrEqual(3);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 120 });
});

test('layers go from cells that cannot hold them', () => {
  const layered = paint(paint(small(), JELLY, cells('a1 b1 c1')), LOCK, cells('a1 b1 c1'));
  const changed = paint(paint(layered, tile('_'), cells('a1')), tile('.'), cells('b1'));
  expect(makeLevel(changed)).toMatchObject({
    board: ['_ . ? ?', '? ? ? ?'],
    jelly: ['0220', '0000'],
    locks: ['0010', '0000'],
  });
  expect(paint(changed, LOCK, cells('b1'))).toBe(changed);
});

test('covers stack, and locks of several layers are written as a cover', () => {
  const locked = paint(paint(small(), LOCK, cells('a1 b1')), { ...LOCK, layers: 3 }, cells('c1'));
  const file = makeLevel(paint(locked, { ...LOCK, name: 'ice' }, cells('b1')));
  expect([file.locks, file.covers]).toEqual([undefined, { lock: ['1130', '0000'], ice: ['0100', '0000'] }]);
});

test('a stroke that starts on its own layer erases it', () => {
  const [a1, b1] = cells('a1 b1');
  const draft = paint(small(), JELLY, [a1]);
  expect(paint(draft, brushForStroke(draft, JELLY, a1), [a1]).jelly).toBeNull();
  expect(brushForStroke(draft, JELLY, b1)).toBe(JELLY);
});

test('lines have no gaps, and mirror left to right', () => {
  const [from, to] = cells('a1 d2');
  expect(lineBetween(from, to)).toEqual(cells('a1 b1 c2 d2'));
  expect(withMirrored(small(), cells('b2'))).toEqual(cells('b2 c2'));
});

test('shuffling follows the refill unless it was set apart', () => {
  expect(makeLevel(withRefill(small(), { source: 'none' }))).toMatchObject({ rules: 'modern', refill: 'none' });
  const apart = withRefill(withRefill(parseLevel(ornateLevel), { visible: 1 }), { source: 'random' });
  expect(apart.rules.shuffle).toBe(false);
});

test("a queue is read as in a file, with the level's own specials", () => {
  const draft = parseLevel(ornateLevel);
  expect(withQueue(draft, 1, 'g^, i').refill.queues).toEqual(draft.refill.queues.with(1, ['G^', 'I']));
  expect(() => withQueue(draft, 1, 'R X')).toThrow('piece 2, "X", is not a gem');
});

test('one gesture is one undo step, and a new edit drops what was undone', () => {
  const named = (name: string) => ({ ...small(), name });
  const start = startHistory(named('start'));
  const typed = record(record(start, named('a'), 'field'), named('ab'), 'field');
  expect(undo(typed).draft.name).toBe('start');
  expect(redo(undo(typed)).draft.name).toBe('ab');
  const retyped = record(undo(typed), named('c'), 'field');
  expect([redo(retyped).draft.name, undo(retyped).draft.name]).toEqual(['c', 'start']);
  expect(undo(start)).toBe(start);
});
