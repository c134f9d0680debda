import { expect, it } from 'vitest';
import drafts from '../editor/draft/fixtures/drafts-v1.json';
import { asText, stubStorage, withStars } from '../testing/storage.js';
import { makeBackup, restoreBackup } from './backup.js';
import { spentEarlier } from './earlier-records.js';
import pinned from './fixtures/backup-v1.json';
import journals from './fixtures/journal-v1.json';
import progress from './fixtures/version-1.json';
import laterGames from './fixtures/version-2.json';
import latest from './fixtures/version-3.json';
import { movesOf } from './journal.js';
import { lessonsSeen } from './lessons-seen.js';
import { bestResult, boostersInStock, gameUnderWay, journalOf } from './progress.js';

const BACKUP = JSON.stringify(pinned);

it('restores a backup of version 1 whole, and a second time changes nothing', () => {
  const { items } = stubStorage();
  expect(restoreBackup(BACKUP)).toEqual({ drafts: 2, results: 2, games: 1, clashes: 0, isSaved: true });
  expect(restoreBackup(BACKUP)).toEqual({ drafts: 0, results: 0, games: 0, clashes: 0, isSaved: true });
  expect({ ...items }).toMatchObject(asText({ 'gemfall:settings': progress['gemfall:settings'], ...drafts }));
  expect(['level/first-steps', 'endless'].map(bestResult)).toEqual([
    { stars: 2, score: 2610 },
    { stars: 0, score: 48210 },
  ]);
  expect(movesOf(gameUnderWay('endless'))).toEqual(['b2-b3', 'b1-b2', 'e2-f2']);
});

it('carries damaged records, and nothing of other sites on the same origin', () => {
  const own = { 'gemfall:game:endless': '{"version":9}', 'gemfall:draft:2:unreadable': '{"version":1,"da' };
  stubStorage({ ...own, other: 'private' });
  const backup = makeBackup();
  const { items } = stubStorage();
  restoreBackup(backup);
  expect({ ...items }).toEqual(asText(own));
});

it('replaces no work: both drafts stay, the better result wins, and the game in hand goes on', () => {
  const here = asText({
    'gemfall:draft:1': { version: 1, data: { name: 'Newer', board: ['? ? ?'] } },
  });
  const { items } = stubStorage({
    ...here,
    'gemfall:game:endless': laterGames['gemfall:game:endless'],
    'gemfall:result:level/first-steps': { version: 1, data: { stars: 3, score: 9 } },
  });
  expect(restoreBackup(BACKUP)).toMatchObject({ drafts: 2, games: 0, clashes: 1 });
  expect(restoreBackup(BACKUP).drafts).toBe(0);
  expect({ ...items }).toMatchObject(here);
  expect(movesOf(gameUnderWay('endless'))).toEqual(['b2-b3']);
  expect(Object.values(items)).toContain(pinned.records['draft:1']);
  expect(bestResult('level/first-steps')).toEqual({ stars: 3, score: 2610 });
});

it('joins the boosters spent and the lessons seen, and keeps an endless game that has only just climbed', () => {
  stubStorage(latest);
  const backup = makeBackup();
  const climbed = structuredClone(latest['gemfall:game:endless']);
  climbed.data.game.actions = [];
  stubStorage({
    'gemfall:boosters': { version: 1, data: { spent: { hammer: 1, shuffle: 4, swap: 'many' } } },
    'gemfall:seen': { version: 1, data: ['moss'] },
    'gemfall:game:endless': climbed,
  });
  expect(restoreBackup(backup).clashes).toBe(1);
  expect(spentEarlier()).toEqual({ hammer: 2, swap: 1, moves: 0, shuffle: 4, rainbow: 0 });
  expect(lessonsSeen()).toEqual(['moss', 'laser', 'jelly']);
});

it('brings a broken-off game along, but does not count it as unfinished', () => {
  stubStorage(laterGames);
  const backup = makeBackup();
  stubStorage();
  // One of Endless, and one from a link.
  expect(restoreBackup(backup)).toMatchObject({ games: 2, clashes: 0 });
  expect(movesOf(journalOf('endless').brokenOff)).toEqual(['b2-b3', 'b1-b2', 'e2-f2']);
});

it('restores journals, and charges their boosters once however often it does', () => {
  stubStorage(journals);
  const [backup, stock] = [makeBackup(), boostersInStock('earned')];
  stubStorage();
  expect(restoreBackup(backup)).toMatchObject({ results: 2, games: 1 });
  expect(restoreBackup(backup)).toMatchObject({ results: 0, games: 0, clashes: 0 });
  expect(boostersInStock('earned')).toEqual(stock);
});

it('charges for the boosters in both browsers’ games of one level', () => {
  const record = journals['gemfall:journal:level/lost'];
  stubStorage({ 'gemfall:journal:a': record });
  const backup = makeBackup();
  const data = { ...record.data, current: record.data.brokenOff, brokenOff: undefined };
  stubStorage({ ...withStars(30), 'gemfall:journal:a': { version: 1, data } });
  restoreBackup(backup);
  expect(boostersInStock('earned')).toMatchObject({ hammer: 3 - 2, swap: 2 - 1 });
});

it('says when storage had no room', () => {
  stubStorage().fill();
  expect(restoreBackup(BACKUP).isSaved).toBe(false);
});

it.each([
  [BACKUP.slice(0, -9), /cut short/],
  ['{"board":["???"]}', /not a Gemfall backup/],
  [JSON.stringify({ ...pinned, version: 2 }), /newer release/],
  [JSON.stringify({ ...pinned, records: { ...pinned.records, last: 7 } }), /damaged at records\.last/],
])('refuses bad file %# and changes nothing', (text, message) => {
  const { items } = stubStorage();
  expect(() => restoreBackup(text)).toThrow(message);
  expect({ ...items }).toEqual({});
});
