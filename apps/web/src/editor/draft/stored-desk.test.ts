import { dealsAfresh, makeLevel } from '@gemfall/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act, notices$, notify } from '../../app/notices.js';
import { enterNewTab, stubStorage } from '../../testing/storage.js';
import { parsePercent, parseStars, parseWhole, withWeight } from '../settings/typed-values.js';
import { resize, withQueue, withRefill, withSpawners } from './changes.js';
import { blankDraft, parseDraft } from './draft.js';
import fixture from './fixtures/drafts-v1.json';
import secondVersion from './fixtures/drafts-v2.json';
import withIds from './fixtures/drafts-with-ids.json';
import { hasUnsavedDrafts } from './shelf.js';
import { StoredDesk } from './stored-desk.js';
import { withNewBlocker } from './tables.js';

const names = (desk: StoredDesk) =>
  desk.drafts().map((one) => ('draft' in one ? one.draft.name : `damaged ${one.name}`));
const named = (name: string) => ({ ...blankDraft(), name });

function newTab() {
  enterNewTab();
  return new StoredDesk();
}

test('drafts stored in version 1 open as they were left, even with an error on the board', () => {
  stubStorage(fixture);
  const desk = new StoredDesk();
  expect(makeLevel(desk.draft)).toEqual({ ...fixture['gemfall:draft:3'].data, seed: 0 });
  expect(names(desk)).toEqual(['Half finished', 'Plain one']);
});

test('drafts stored under lasting ids open as they were left', () => {
  stubStorage({ ...fixture, ...withIds });
  const desk = new StoredDesk();
  expect(makeLevel(desk.draft)).toEqual({ ...withIds['gemfall:draft:1798273000000-1x2y3z'].data, seed: 0 });
  expect(names(desk)).toEqual(['Lasting', 'Plain one', 'Half finished']);
});

test.each([null, { board: 7 }, { board: ['R nonsense'] }, { board: ['R'], moves: -1 }])(
  'the damaged draft %j stays listed and hides no other',
  (data) => {
    stubStorage({ ...fixture, 'gemfall:draft:3': { version: 1, data } });
    expect(names(new StoredDesk())).toEqual(['Plain one', 'damaged ']);
  },
);

test('a draft that was set aside is listed with its fault, and goes only once its mended form is stored', () => {
  const data = { name: 'Starry', stars: [1000, 3000, 500], board: ['? ? ?'] };
  const { items, fill } = stubStorage({ ...fixture, 'gemfall:draft:1:unreadable': { version: 1, data } });
  const desk = new StoredDesk();
  const damaged = desk.drafts().find((one) => 'fault' in one);
  expect(damaged).toMatchObject({ name: 'Starry', fault: expect.stringMatching(/^stars/) });
  expect(JSON.parse(damaged.text)).toEqual({ ...data, seed: 0 });
  desk.mend(damaged.id, parseDraft({ ...data, stars: [] }));
  expect(names(new StoredDesk())).toEqual(['Starry', 'Plain one', 'Half finished']);

  items['gemfall:draft:9'] = '{"version":1,"da';
  fill();
  desk.mend('9', blankDraft());
  expect(items['gemfall:draft:9']).toBe('{"version":1,"da');
});

test('a draft that a newer release gave new keys is kept whole, and work here goes on in a copy', () => {
  const { items } = stubStorage(fixture);
  const desk = new StoredDesk();
  const newer = JSON.stringify({ version: 1, data: { name: 'Newer', board: ['? ? ?'], notYetInvented: 1 } });
  items['gemfall:draft:3'] = newer;
  desk.edit({ name: 'Copy' });
  expect(items['gemfall:draft:3']).toBe(newer);
  expect(names(new StoredDesk())).toEqual(['Copy', 'Plain one', 'damaged Newer']);
});

test('whatever a field accepts survives a reload', () => {
  stubStorage();
  const number = fc.oneof(fc.integer({ min: -2, max: 30 }), fc.maxSafeInteger(), fc.double()).map(String);
  const words = fc.array(fc.oneof(number, fc.constantFrom('R', 'g+', 'I', '*', '?', '000', 'D2', 'b(9)')), {
    maxLength: 4,
  });
  const text = fc.oneof(
    number,
    fc.tuple(words, fc.constantFrom(' ', ',', '')).map(([parts, gap]) => parts.join(gap)),
    fc.string({ unit: 'binary' }),
  );
  const SPAWNER = { piece: '?(9)', at: null, every: null, min: 0, max: null, total: null, share: 0 };
  // No field's own range is applied, so that the desk alone has to hold the line.
  const whole = (typed) => parseWhole(typed, { min: Number.MIN_SAFE_INTEGER }) || 0;
  const field = fc.constantFrom(
    (draft, name) => ({ ...draft, name }),
    (draft, typed) => ({ ...draft, stars: parseStars(typed) }),
    (draft, typed) => withWeight(draft, 1, typed),
    (draft, typed) => withQueue(draft, 0, typed),
    (draft, typed) => withRefill(draft, { visible: whole(typed) }),
    (draft, typed) => ({ ...draft, goals: [{ type: 'score', count: whole(typed) }] }),
    (draft, typed) => ({ ...draft, goals: [{ type: 'collect', color: 'cyan', count: whole(typed) }] }),
    ...['moves', 'par', 'seed'].map((key) => (draft, typed) => ({ ...draft, [key]: whole(typed) })),
    (draft, typed) => withNewBlocker(draft, typed, 'loose'),
    (draft, typed) => withSpawners(draft, [{ ...SPAWNER, share: parsePercent(typed) }]),
    ...['every', 'min', 'max', 'total'].map(
      (key) => (draft, typed) => withSpawners(draft, [{ ...SPAWNER, [key]: whole(typed) }]),
    ),
    (draft, typed) => ({ ...draft, goals: [{ type: 'break', blocker: 'ice', count: whole(typed) }] }),
    ...['minRun', 'maxCascades'].map((key) => (draft, typed) => ({
      ...draft,
      rules: { ...draft.rules, [key]: whole(typed) },
    })),
  );
  let accepted = 0;
  const desk = new StoredDesk();
  desk.add(withRefill(resize(blankDraft(), 3, 3), { queues: [['R'], [], []] }));
  const property = fc.property(field, text, (enter, typed) => {
    try {
      desk.edit((draft) => enter(draft, typed), { showsRefusals: true });
      accepted++;
    } catch {}
    expect(makeLevel(new StoredDesk().draft)).toEqual(makeLevel(desk.draft));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(accepted).toBeGreaterThan(150);
});

test.each(['1,000 2,000', '1,500', '1000 3000 500'])('the star scores %s are refused', (typed) => {
  stubStorage();
  expect(() => new StoredDesk().edit({ stars: parseStars(typed) }, { showsRefusals: true })).toThrow(
    /comma|star scores/,
  );
});

test('edits and undo are stored at once, and a new draft leaves the others alone', () => {
  stubStorage(fixture);
  const desk = new StoredDesk();
  desk.add(blankDraft());
  desk.edit({ name: 'Kept' });
  desk.edit({ name: 'Undone' });
  desk.undo();
  expect(names(newTab())).toEqual(['Kept', 'Plain one', 'Half finished']);
});

test('a gesture that is taken back leaves the undo and redo steps as they were', () => {
  stubStorage(fixture);
  const desk = new StoredDesk();
  desk.edit({ name: 'Redone' });
  desk.undo();
  const gesture = {};
  for (const moves of [1, 10]) desk.edit({ moves }, gesture);
  desk.takeBack(gesture);
  expect(new StoredDesk().draft.moves).toBe(12);
  desk.redo();
  expect(desk.draft).toMatchObject({ name: 'Redone', moves: 12 });
});

test('a deleted draft can be brought back, once, whatever has been said since', () => {
  stubStorage(fixture);
  const desk = new StoredDesk();
  desk.remove('3');
  expect(names(desk)).toEqual(['Plain one']);
  notify('Link copied.');
  const [offer] = notices$.value;
  act(offer);
  act(offer);
  expect(makeLevel(new StoredDesk().draft)).toEqual({ ...fixture['gemfall:draft:3'].data, seed: 0 });
  expect(names(desk)).toEqual(['Half finished', 'Plain one']);
});

test("another tab's edit is taken up, not overwritten, even if no event told of it", () => {
  stubStorage(fixture);
  const [here, there] = [newTab(), newTab()];
  const outdated = here.draft;
  there.edit({ name: 'Renamed there' });
  here.edit(resize(outdated, 2, 2));
  here.edit({ moves: 5 });
  expect(newTab().draft).toMatchObject({ name: 'Renamed there', moves: 5 });
});

test('there is no limit to the number of drafts', () => {
  const slots = Array.from({ length: 100 }, (_, index) => [`gemfall:draft:${index + 1}`, fixture['gemfall:draft:1']]);
  stubStorage(Object.fromEntries(slots));
  expect(new StoredDesk().add(named('One more'))).toBe(true);
  expect(names(newTab())).toEqual(['One more', ...Array(100).fill('Plain one')]);
});

test('a draft that finds storage full stays open, and is saved once there is room', () => {
  const { items, fill } = stubStorage(fixture);
  const desk = new StoredDesk();
  fill();
  expect(desk.add(named('Waiting'))).toBe(false);
  expect([desk.draft.name, hasUnsavedDrafts()]).toEqual(['Waiting', true]);
  desk.remove('3');
  expect(hasUnsavedDrafts()).toBe(false);
  expect(Object.values(items).join()).toContain('Waiting');
});

test('a stored draft keeps the deal that it had, through an edit too, and a new one deals afresh', () => {
  stubStorage({ ...fixture, ...secondVersion });
  const deals = () =>
    newTab()
      .drafts()
      .map(({ draft }) => `${draft.name}: ${dealsAfresh(draft) ? 'afresh' : draft.seed}`)
      .sort();
  const expected = ['Half finished: 0', 'No seed: afresh', 'Plain one: 0', 'Seed 0: 0'];
  expect(deals()).toEqual(expected);
  const desk = newTab();
  for (const { id } of desk.drafts()) {
    desk.open(id);
    desk.edit({ moves: 33 });
  }
  desk.add(blankDraft());
  expect(deals()).toEqual([...expected, 'My level: afresh'].sort());
});
