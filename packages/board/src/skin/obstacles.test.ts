import { CATALOGUE, createGame, parseLevel, parsePosition } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { createArt, createRuleWords, createWords, skinWarnings } from '../index.js';
import { OBSTACLES } from '../testing/levels.js';
import { narrate } from './narration.js';
import { SkinWords } from './words.js';

const level = parseLevel(OBSTACLES);
const NAMES = [...Object.keys(CATALOGUE.blockers), ...Object.keys(CATALOGUE.effects)];
const rulesOf = (changes) => parseLevel({ rules: { preset: 'powerups', ...changes }, board: ['?'] }).rules;
const whole = rulesOf({ catalogue: NAMES });
const markupOf = (pictures) => decodeURIComponent(pictures.join());

describe('the pictures of obstacles', () => {
  it('are their own for the whole catalogue', () => {
    const art = createArt({}, whole);
    const drawn = NAMES.map((name) =>
      markupOf(art.goal({ type: 'fire', [name in whole.effects ? 'special' : 'blocker']: name })),
    );
    expect(new Set(drawn).size).toBe(NAMES.length);
    expect(NAMES.filter((name, index) => drawn[index].includes(`>${name[0].toUpperCase()}${name[1]}<`))).toEqual([]);
  });

  it('tell apart stand-ins of one name that do different things', () => {
    const solid = { place: 'fixed', hitBy: ['beside', 'blast'] };
    const rows = [
      ...['fixed', 'loose', 'cover', 'coat', 'edge'].map((place) => ({ ...solid, place })),
      { ...solid, hitBy: ['blast'] },
      { ...solid, endless: true },
      { ...solid, stopsLasers: true },
      { ...solid, spreads: 'moss' },
      { ...solid, onBreak: [{ leave: 'bomb' }] },
      { ...solid, onBreak: [{ put: 'jelly' }] },
      { ...solid, onHit: [{ fire: { rows: 1 } }] },
      { ...solid, onHit: [{ fire: { columns: 1 } }] },
      { place: 'fixed', opensBy: { type: 'collect', color: 'red' } },
      { place: 'fixed', opensBy: { type: 'break', blocker: 'crate' } },
    ];
    const drawn = rows.map((idol) =>
      createArt({}, rulesOf({ blockers: { idol } }))
        .blocker({ name: 'idol', layers: 1 })
        .join(),
    );
    expect(new Set(drawn).size).toBe(rows.length);
  });

  it('give a group one body, with its number or its colours in the skin’s gems', () => {
    const art = createArt({ gems: { blue: { picture: 'plum.png' } } }, level.rules);
    const [cupboard, potion] = level.groups.map((group) => art.group(group));
    expect(cupboard[0]).toMatchObject({ row: 4.5, column: 0.5, width: 2, height: 2 });
    expect(markupOf(cupboard.at(-1).pictures)).toContain('>3</text>');
    expect(markupOf(potion.flatMap(({ pictures }) => pictures))).toMatch(/plum\.png.*>2<\/text>/s);
  });

  it('crack an edge that has lost a layer', () => {
    const art = createArt({}, level.rules);
    const counts = [2, 3].map((began) => art.edge(level.edges[0], began)[0].pictures.length);
    expect(counts).toEqual([1, 2]);
  });

  it('take one picture for a special with no colour', () => {
    const skin = {
      specials: { bomb: { picture: 'tnt.png' }, rowLaser: { picture: { red: 'red.png', colorless: 'rocket.png' } } },
    };
    const art = createArt(skin, level.rules);
    expect(art.piece({ kind: 'special', special: 'bomb', color: null })).toEqual(['tnt.png']);
    expect(art.goal({ type: 'fire', special: 'laser' })).toEqual(['rocket.png']);
  });
});

it('names every obstacle in a cell', () => {
  const { board, goals } = createGame(level).state;
  const words = createWords({}, level.rules);
  const named = (name) =>
    words.cell(board[parsePosition(name).row][parsePosition(name).column]).replace(/^(red|blue|green|yellow)/, 'gem');
  expect(['b2', 'c1', 'c3', 'd4', 'b6', 'f5'].map(named)).toEqual([
    'saucer',
    'gem in sugar coat of 2 layers',
    'gem, under lock of 2 layers, under ice',
    'gem, fence of 2 layers to the right',
    'cupboard from a5 to b6 with 3 layers left',
    'potion from f5 to g6 with red blue blue green left',
  ]);
  expect(words.goal(goals[0])).toBe('hat hits: 99 to go');
});

it('tells a screen reader what actions did', () => {
  const { steps } = createGame(level).act('hit@e5');
  expect(narrate(new SkinWords({}, level.rules), steps)).toContain('The popcorn left rainbow on e5.');
});

it.each([
  ['mailbox', 'Match beside it, or blast it. It never runs out.'],
  ['popcorn', 'Only a blast hurts it. When it breaks, it leaves a rainbow.'],
  [
    'mixer',
    'Match beside it, or blast it. Left alone for 3 moves, it puts crates or locks in 2 places up to 2 cells away.',
  ],
  ['bush', 'Match beside it, or blast it. When it breaks, it puts jelly all around it.'],
  ['chocolate', 'Match beside it, or blast it. It spreads after 2 moves in which none is hit.'],
  ['chest', 'Its gem cannot match. Match keys to open it.'],
  ['fence', 'Nothing, not even a laser, crosses it. Match beside it, or blast it.'],
  ['key', 'Match it like a gem, and it opens chests.'],
  ['saucer', 'Swap it any way, and it drops a bomb on 3 targets.'],
])('words %s from its keys', (name, text) => {
  expect(createRuleWords(whole)[name in whole.effects ? 'special' : 'blocker'](name)).toBe(text);
});

it('warns of what a skin names that no rules have', () => {
  const skin = { specials: { rocket: {}, laser: {}, key: {} }, blockers: { idol: {}, jelly: {}, Mos: {} } };
  expect(skinWarnings(skin, level.rules)).toEqual([
    'skin.specials names "rocket", which is no special here',
    'skin.blockers names "Mos", which is no blocker here; did you mean "moss"?',
  ]);
  expect(() => createArt({ specials: { bomb: { picture: { pink: 'a.png' } } } })).toThrow('picture has no "pink"');
});
