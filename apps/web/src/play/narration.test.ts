import { createGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { describeAim, describeMove, fromMover } from './narration.js';

const level = parseLevel({ board: ['R B+ I', 'G G Y', 'X B G'], goals: [{ type: 'ingredients' }, { type: 'crates' }] });
const { state } = createGame(level);

it.each([
  ['a1-a2', 'Move the red gem down'],
  ['b1-a1', 'Move the blue bomb left'],
  ['c2-c1', 'Move the yellow gem up'],
  ['b1', 'Tap the blue bomb'],
  ['c1-b1', 'Move the acorn left'],
])('tells %s by what is on the screen', (move, text) => {
  expect(describeMove(state.board, move)).toBe(text);
});

it('names the piece that the move is for, though it is listed second', () => {
  expect(describeMove(state.board, fromMover({ move: 'a1-a2', mover: { row: 1, column: 0 } }))).toBe(
    'Move the green gem up',
  );
});

it('calls an ingredient an acorn, as the board does', () => {
  expect(describeAim(level, state)).toBe('Bring down the acorn and break all the crates.');
});

it.each([
  [[{ type: 'fire', special: 'lucky', count: 10 }], 'Match 10 lucky gems.'],
  [[{ type: 'break', blocker: 'mailbox', count: 1 }], 'Hit the mailboxes once.'],
  [[{ type: 'destroy', blocker: 'sugar', count: 23 }], 'Clear 23 sugar coats.'],
  [['piggy', 'gum'].map((blocker) => ({ type: 'destroy', blocker })), 'Clear the piggy bank and all the gumballs.'],
])('words the goals on the catalogue as a player would', (goals, text) => {
  const rules = { preset: 'powerups', catalogue: ['lucky', 'sugar', 'piggy', 'gum', 'mailbox'] };
  const sweets = parseLevel({ rules, board: ['piggy gum gum', 'R R B', 'G G R'], goals });
  expect(describeAim(sweets, createGame(sweets).state)).toBe(text);
});
