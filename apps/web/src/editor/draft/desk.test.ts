import { makeLevel } from '@gemfall/core';
import { afterEach, expect, test, vi } from 'vitest';
import { notice$ } from '../../app/notices.js';
import { Desk } from './desk.js';
import { blankDraft } from './draft.js';
import fixture from './fixtures/drafts-v1.json';
import { MAX_DRAFTS } from './shelf.js';

afterEach(() => vi.unstubAllGlobals());

function useStorage(records: Record<string, unknown>) {
  const items = new Map(Object.entries(records).map(([key, value]) => [key, JSON.stringify(value)]));
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
    removeItem: (key: string) => items.delete(key),
  });
  return items;
}

const openDraft = (desk: Desk) => desk.open$.value.history.draft;
const names = (desk: Desk) => desk.drafts().map(({ draft }) => draft.name);

test('drafts stored in version 1 open as they were left, even with an error on the board', () => {
  useStorage(fixture);
  const desk = new Desk();
  expect(makeLevel(openDraft(desk))).toEqual(fixture['gemfall:draft:3'].data);
  expect(names(desk)).toEqual(['Half finished', 'Plain one']);
});

test.each([null, { board: 7 }, { board: ['R nonsense'] }, { board: ['R'], moves: -1 }])(
  'the damaged draft %j hides no other',
  (data) => {
    useStorage({ ...fixture, 'gemfall:draft:3': { version: 1, data } });
    expect(names(new Desk())).toEqual(['Plain one']);
  },
);

test('edits and undo are stored at once, and a new draft leaves the others alone', () => {
  useStorage(fixture);
  const desk = new Desk();
  desk.add(blankDraft());
  desk.edit({ name: 'Kept' });
  desk.edit({ name: 'Undone' });
  desk.undo();
  expect(names(new Desk())).toEqual(['Kept', 'Plain one', 'Half finished']);
});

test('a deleted draft can be brought back', () => {
  useStorage(fixture);
  const desk = new Desk();
  desk.remove(desk.drafts()[0]);
  expect(names(desk)).toEqual(['Plain one']);
  notice$.value?.action?.run();
  expect(makeLevel(openDraft(new Desk()))).toEqual(fixture['gemfall:draft:3'].data);
});

test("another tab's edit is taken up, not overwritten", () => {
  useStorage(fixture);
  const [here, there] = [new Desk(), new Desk()];
  there.edit({ name: 'Renamed there' });
  here.refresh();
  here.edit({ moves: 5 });
  expect(openDraft(new Desk())).toMatchObject({ name: 'Renamed there', moves: 5 });
});

test('a full shelf refuses one more and loses none', () => {
  const slots = Array.from({ length: MAX_DRAFTS }, (_, index) => [
    `gemfall:draft:${index + 1}`,
    fixture['gemfall:draft:1'],
  ]);
  const items = useStorage(Object.fromEntries(slots));
  const before = new Map(items);
  expect(new Desk().add(blankDraft())).toBe(false);
  expect(items).toEqual(before);
});
