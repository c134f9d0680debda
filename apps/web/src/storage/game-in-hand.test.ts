import { createGame, type Game, LIMITS, makeSavedGame, parseLevel } from '@gemfall/core';
import { expect, it, vi } from 'vitest';
import { notices$ } from '../app/notices.js';
import { stubStorage } from '../testing/storage.js';
import pinned from './fixtures/version-2.json';
import climbing from './fixtures/version-3.json';
import { GameSlot } from './game-in-hand.js';
import { LinkSlot, MAX_LINKED_GAMES } from './link-slot.js';

const level = parseLevel({ board: Array(6).fill('??????'), moves: 9 });
const linkSlot = (text: string, linked = level, moves: string[] = []) => new LinkSlot({ text, level: linked, moves });
const played = (slot: GameSlot) => slot.resume()?.game.state.moves.length;

function after(count: number) {
  const game = createGame(level);
  while (game.state.moves.length < count) game.play(game.state.legalMoves[0]);
  return { game, assisted: false };
}

it('opens the games that version 2 wrote', () => {
  stubStorage(pinned);
  const slot = new GameSlot('endless');
  expect(slot.resume().game.state.moves).toEqual(['b2-b3']);
  expect(slot.resume().carried).toEqual({ score: 0, moves: 0 });
  expect(slot.brokenOff()).toMatchObject({ game: { moves: ['b2-b3', 'b1-b2', 'e2-f2'] }, assisted: true });
  expect(linkSlot('#game=pinned').resume().game.state.moves).toEqual(['b2-b3', 'b1-b2']);
});

it('opens what version 3 wrote, with what it carried from earlier boards', () => {
  stubStorage(climbing);
  const { game, carried } = new GameSlot('endless').resume();
  expect([game.level.name, game.state.moves.length, carried]).toEqual(['Diamond', 1, { score: 3120, moves: 21 }]);
});

it('does not let an outdated game overwrite a newer one, even if no event told of it', () => {
  stubStorage();
  const [older, newer] = [new GameSlot('endless'), new GameSlot('endless')];
  newer.keep(after(3));
  older.keepBrokenOff(after(2));
  older.keep(after(1));
  expect([played(new GameSlot('endless')), newer.brokenOff()]).toEqual([3, undefined]);
});

it('offers the one linked game of version 1 to its own link only', () => {
  const data = { game: makeSavedGame(level, after(2).game.state.moves), assisted: false, origin: '0:' };
  stubStorage({ 'gemfall:game:link': { version: 1, data } });
  expect(played(linkSlot('a'))).toBe(2);
  expect(played(linkSlot('b', { ...level, moves: 12 }))).toBeUndefined();
});

it('keeps own play from a link while that link is watched or restarted', () => {
  stubStorage();
  const slot = linkSlot('a', level, [...after(2).game.state.moves]);
  for (const count of [3, 0, 1, 2]) slot.keep(after(count));
  expect(played(slot)).toBe(3);
});

it('keeps a game for each of the links played last', () => {
  stubStorage();
  const now = vi.spyOn(Date, 'now');
  for (let link = 0; link <= MAX_LINKED_GAMES; link++) {
    now.mockReturnValue(link + 1);
    linkSlot(`link ${link}`).keep(after(1 + (link % 3)));
  }
  now.mockRestore();
  expect([0, 1, 2, 20].map((link) => played(linkSlot(`link ${link}`)))).toEqual([undefined, 2, 3, 3]);
});

it('tells the player when a game outgrows a save, and plays on', () => {
  stubStorage();
  const moves = Array(LIMITS.savedActions + 1).fill('c1-d1');
  const game = { level, state: { status: 'playing', moves } } as unknown as Game;
  new GameSlot('endless').keep({ game, assisted: false });
  expect(notices$.value[0].text).toMatch(/too long to save/);
});
