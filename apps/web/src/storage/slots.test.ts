import { createGame, makeSavedGame, parseLevel } from '@gemfall/core';
import { expect, it, vi } from 'vitest';
import { Sitting } from '../play/sitting.js';
import { TINY, WINNING_MOVES } from '../testing/levels.js';
import { stubStorage, withStars } from '../testing/storage.js';
import journals from './fixtures/journal-v1.json';
import first from './fixtures/version-1.json';
import second from './fixtures/version-2.json';
import third from './fixtures/version-3.json';
import { LevelSlot } from './level-slot.js';
import { LinkSlot, MAX_LINKED_GAMES } from './link-slot.js';
import { bestResult, boostersInStock, totalStars } from './progress.js';

const level = parseLevel({ board: Array(6).fill('??????'), moves: 9, seed: 0 });
const tiny = parseLevel(TINY);

function visit(id: string, on = level) {
  const sitting = new Sitting({ level: on, supply: 'earned' }, new LevelSlot(id));
  sitting.enter();
  return sitting;
}

function visitLink(text: string, linked = level, moves: string[] = []) {
  const sitting = new Sitting({ level: linked, moves }, new LinkSlot({ text, level: linked, moves }));
  sitting.enter();
  return sitting;
}

const onOffer = (sitting: Sitting) => sitting.seat$.value.onOffer?.state.moves;

function playOn(game, count: number) {
  for (let move = 0; move < count; move++) game.play(game.state.legalMoves[0]);
  return game.state.moves;
}

it.each([
  [1, first, 'Endless', 3],
  [2, second, 'Endless', 1],
  [3, third, 'Diamond', 1],
])(
  'plays on from a game record of version %i, on its own deal, and then holds it in a journal',
  (_, records, name, count) => {
    const { items } = stubStorage(records);
    const { seed } = records['gemfall:game:endless'].data.game.level;
    const { score } = bestResult('endless');
    const { attempt } = visit('endless');
    expect([attempt.level.name, attempt.level.seed, attempt.state.moves.length]).toEqual([name, seed, count]);
    playOn(attempt, 1);
    expect(Object.keys(items).filter((key) => key.includes('endless'))).toEqual(['gemfall:journal:endless']);
    expect(visit('endless').attempt.state).toEqual(attempt.state);
    expect(bestResult('endless').score).toBe(Math.max(score, attempt.carried.score + attempt.state.score));
  },
);

it('keeps what earlier versions held beside the game: a broken-off one, a link’s, and Endless’s earlier boards', () => {
  stubStorage(second);
  expect(onOffer(visitLink('#game=pinned'))).toEqual(['b2-b3', 'b1-b2']);
  const sitting = visit('endless');
  sitting.attempt.undo();
  sitting.undoRestart();
  expect([sitting.attempt.state.moves, sitting.attempt.isAssisted]).toEqual([['b2-b3', 'b1-b2', 'e2-f2'], true]);
  stubStorage(third);
  expect(visit('endless').attempt.carried).toEqual({ score: 3120, moves: 21 });
});

it('opens journals of version 1', () => {
  stubStorage(journals);
  expect([totalStars(), bestResult('level/won')]).toEqual([6, { stars: 3, score: 120 }]);
  expect(boostersInStock('earned')).toMatchObject({ hammer: 0, swap: 0 });
  expect(visit('level/won').prizes).toEqual(['swap']);
  const { state, isAssisted } = visit('level/lost').attempt;
  expect([state.status, isAssisted]).toEqual(['lost', true]);
});

it('charges once for a booster in a game of the last release, and gives it back on undo', () => {
  const data = { game: makeSavedGame(level, ['hit@a1']), assisted: false };
  const spent = { version: 1, data: { spent: { hammer: 2 } } };
  stubStorage({ ...withStars(33), 'gemfall:boosters': spent, 'gemfall:game:a': { version: 3, data } });
  const { attempt } = visit('a');
  const steps = [() => {}, () => playOn(attempt, 1), () => attempt.undo(), () => attempt.undo()];
  const hammers = steps.map((step) => {
    step();
    return boostersInStock('earned').hammer;
  });
  expect(hammers).toEqual([1, 1, 1, 2]);
});

it('clears the mark that the last release left after a solver’s step was taken back', () => {
  stubStorage({ 'gemfall:game:a': { version: 3, data: { game: makeSavedGame(tiny, []), assisted: true } } });
  const { attempt } = visit('a', tiny);
  for (const move of WINNING_MOVES) attempt.play(move);
  expect(totalStars()).toBe(3);
});

it('does not let boosters that were overspent swallow a prize', () => {
  stubStorage({ ...withStars(15), 'gemfall:boosters': { version: 1, data: { spent: { hammer: 3 } } } });
  const sitting = visit('a', tiny);
  for (const move of WINNING_MOVES) sitting.attempt.play(move);
  expect([sitting.prizes, boostersInStock('earned').hammer]).toEqual([['hammer'], 1]);
});

it('takes in what a tab of the last release writes later', () => {
  const { items } = stubStorage();
  const { attempt } = visit('a');
  items['gemfall:result:a'] = JSON.stringify({ version: 1, data: { stars: 2, score: 9000 } });
  playOn(attempt, 1);
  expect(bestResult('a')).toEqual({ stars: 2, score: 9000 });
  attempt.undo();
  const data = { game: makeSavedGame(level, playOn(createGame(level), 2)), assisted: false };
  items['gemfall:game:a'] = JSON.stringify({ version: 3, data });
  expect(visit('a').attempt.state.moves).toHaveLength(2);
});

it('keeps the stars of a journal whose game cannot be played, and sets that aside', () => {
  const record = structuredClone(journals['gemfall:journal:level/lost']);
  record.data.current.game.version = 99;
  const { items } = stubStorage({ 'gemfall:journal:a': record });
  expect([visit('a').attempt.hasBegun, totalStars()]).toEqual([false, 3]);
  expect(items['gemfall:journal:a:unreadable']).toBe(JSON.stringify(record));
});

it('offers the one linked game of version 1 to its own link only', () => {
  const data = { game: makeSavedGame(level, playOn(createGame(level), 2)), assisted: false, origin: '0:' };
  stubStorage({ 'gemfall:game:link': { version: 1, data } });
  expect(onOffer(visitLink('a'))).toHaveLength(2);
  expect(onOffer(visitLink('b', { ...level, moves: 12 }))).toBeUndefined();
});

it('keeps own play from a link while that link is watched or restarted', () => {
  stubStorage();
  const given = [...playOn(createGame(level), 2)];
  const sitting = visitLink('a', level, given);
  playOn(sitting.attempt, 1);
  sitting.restart();
  playOn(sitting.attempt, 2);
  expect(onOffer(visitLink('a', level, given))).toHaveLength(3);
});

it('keeps a game for each of the links played last', () => {
  stubStorage();
  const now = vi.spyOn(Date, 'now');
  for (let link = 0; link <= MAX_LINKED_GAMES; link++) {
    now.mockReturnValue(link + 1);
    playOn(visitLink(`link ${link}`).attempt, 1 + (link % 3));
  }
  now.mockRestore();
  expect([0, 1, 2, 20].map((link) => onOffer(visitLink(`link ${link}`))?.length)).toEqual([undefined, 2, 3, 3]);
});
