import { createGame, parseLevel } from '@gemfall/core';
import { hint } from '@gemfall/solver';
import { describe, expect, it } from 'vitest';
import { createArt, createWords } from '../index.js';

const ORCHARD = {
  gems: { red: { name: 'apple', picture: 'apple.png' } },
  specials: { bomb: { name: 'firecracker' }, rowLaser: { picture: { red: 'sliced-apple.png' } } },
  blockers: { crate: { name: 'box', picture: ['box.png', 'strong-box.png'] } },
  parts: { gem: { name: 'fruit', plural: 'fruit' } },
};
const gem = (color, more = {}) => ({ kind: 'gem', color, special: null, ...more });
const markupOf = (picture) => decodeURIComponent(picture);

describe('a skin’s names', () => {
  const level = parseLevel({
    board: ['G Y G Y', 'R R B R', 'X2 B+ Y G'],
    refill: 'none',
    goals: [{ type: 'collect', color: 'red', count: 3 }, { type: 'crates' }],
  });
  const game = createGame(level);

  it('reach cells and goals', () => {
    const words = createWords(ORCHARD);
    const { board, goals } = game.state;
    expect([board[1][0], board[2][0], board[2][1]].map((cell) => words.cell(cell))).toEqual([
      'apple',
      'box of 2 layers',
      'blue firecracker',
    ]);
    expect(goals.map((goal) => words.goal(goal))).toEqual(['apples: 3 to go', 'box layers: 2 to go']);
    expect([undefined, 1, 2].map((count) => words.things(goals[1], count))).toEqual([
      'boxes',
      '1 box layer',
      '2 box layers',
    ]);
    expect(createWords().goal(goals[0])).toBe('red gems: 3 to go');
  });

  it('reach the reasons of a real hint', () => {
    const found = hint(game.view(), { nodes: 500 });
    const suggestion = [found, ...found.alternatives].find(({ move }) => move === 'c2-d2');
    expect(createWords(ORCHARD).hint(suggestion)).toBe('collects 3 apples, hits a box, clears 3 fruit');
  });

  it('name the modern blockers and goals, with facts ahead of what is likely', () => {
    const reasons = [
      { type: 'defuses', count: 1, likely: true },
      { type: 'hits', blocker: 'moss', count: 1 },
      { type: 'hits', blocker: 'barrel', count: 3 },
      { type: 'clears', count: 3 },
    ];
    expect(createWords().hint({ reason: '', reasons })).toBe(
      'hits moss, hits barrels 3 times, probably defuses a countdown',
    );
  });

  it('mark what is only likely, and pass over reasons of later releases', () => {
    const words = createWords(ORCHARD);
    const novel = { type: 'novel' };
    const reasons = [novel, { type: 'makes', special: 'bomb', count: 1, likely: true }];
    expect(words.hint({ reason: '', reasons })).toBe('probably makes a firecracker');
    expect(words.hint({ reason: 'does a new thing', reasons: [novel] })).toBe('does a new thing');
  });
});

describe('a skin’s pictures', () => {
  const art = createArt(ORCHARD);

  it('replace the standard ones, which stay for the rest', () => {
    expect(art.piece(gem('red'))).toEqual(['apple.png']);
    expect(art.goal({ type: 'collect', color: 'red' })).toEqual(['apple.png']);
    expect(art.piece(gem('red', { special: 'rowLaser' }))).toEqual(['sliced-apple.png']);
    expect(art.piece(gem('blue'))).toEqual(createArt().piece(gem('blue')));
  });

  it('show through the mark of a special or a countdown', () => {
    for (const more of [{ special: 'bomb' }, { special: 'columnLaser' }, { countdown: 12 }])
      expect(art.piece(gem('red', more))).toEqual(['apple.png', expect.stringMatching(/^data:/)]);
  });

  it('get a number only where they do not tell the layers themselves', () => {
    expect(art.blocker({ name: 'crate', layers: 2 })).toEqual(['strong-box.png']);
    const [box, count] = art.blocker({ name: 'crate', layers: 5 });
    expect([box, markupOf(count)]).toEqual(['strong-box.png', expect.stringContaining('>5</text>')]);
  });

  it('stand in for a level’s own blockers and specials, whatever they are called', () => {
    const blockers = { web: { place: 'cover', hitBy: [] }, constructor: { place: 'loose', hitBy: [] } };
    const drawn = (name) => markupOf(createArt({}, { blockers, effects: {} }).blocker({ name, layers: 1 })[0]);
    expect(drawn('web')).toMatch(/fill-opacity.*>We<\/text>/s);
    expect(drawn('constructor')).toContain('>Co</text>');
    expect(drawn('<&')).toContain('>&#60;&#38;</text>');
    expect(markupOf(art.piece(gem('blue', { special: 'star' }))[0])).toContain('>St</text>');
  });

  it('are refused under a key that would be ignored', () => {
    expect(() => createArt({ gems: { pink: {} } })).toThrow('skin.gems has no "pink"; it takes red, blue');
    expect(() => createArt({ gems: { red: 'apple.png' } })).toThrow('skin.gems.red must be an object with any of name');
  });
});
