import { createGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { SkinArt } from '../skin/skin-art.js';
import { Scenery } from './scene.js';

const level = parseLevel({
  rules: { catalogue: ['curtain'] },
  board: ['R G B'],
  jelly: ['110'],
  covers: { curtain: ['110'] },
  groups: [{ blocker: 'curtain', at: 'a1:b1', opensBy: { type: 'collect', color: 'red' } }],
});

it.each([
  ['behind a standard curtain, which is sheer', {}, ['rim', 'rim', 'curtain']],
  [
    'in front of a skin’s, which may not be',
    { blockers: { curtain: { picture: 'a.png' } } },
    ['curtain', 'rim', 'rim'],
  ],
])('shows jelly’s rims %s', (_, skin, order) => {
  const art = new SkinArt(skin, level.rules);
  const { board, patience } = createGame(level).state;
  const [rim] = art.overJelly(1, true);
  const { over } = new Scenery(level, art).of(board, patience);
  expect(over.flatMap(({ pictures, width }) => (pictures[0] === rim ? 'rim' : width === 2 ? 'curtain' : []))).toEqual(
    order,
  );
});
