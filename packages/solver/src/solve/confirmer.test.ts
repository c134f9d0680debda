import { createGame, parseLevel } from '@gemfall/core';
import { describe, expect, it, vi } from 'vitest';
import { solve } from '../index.js';
import { filled } from '../testing/puzzles.js';
import { Confirmer } from './confirmer.js';

const level = parseLevel({
  rules: 'plain',
  colors: 5,
  moves: 6,
  board: filled(6),
  goals: [{ type: 'collect', color: 'red', count: 10 }],
});
const { moves: win } = await solve(level);
const winningLine = win.map((_, place) => place);
const movesOf = (line) => line.map((place) => win[place]);

describe('confirming a line', () => {
  it.each([0, 1, 100])('gives the score of the game after %i early steps', (steps) => {
    const confirmer = new Confirmer(level, movesOf);
    for (let step = 0; step < steps; step++) confirmer.advance(winningLine, Infinity);
    expect(confirmer.confirm(winningLine)).toBe(createGame(level, { moves: win }).state.score);
  });

  it('refuses a line that does not win, even after one that did', () => {
    const confirmer = new Confirmer(level, movesOf);
    confirmer.confirm(winningLine);
    expect(() => confirmer.confirm(winningLine.slice(0, -1))).toThrow('does not replay');
  });

  it('plays during the search, but only within its share of the time', () => {
    const confirmer = new Confirmer(level, () => ['a1-f6']);
    expect(() => confirmer.advance([0], 0)).not.toThrow();
    expect(() => confirmer.advance([0], 1000)).toThrow('a1-f6');
  });

  it('carries on from where it was', () => {
    const lookUp = vi.fn(movesOf);
    const confirmer = new Confirmer(level, lookUp);
    confirmer.advance(winningLine, Infinity);
    confirmer.confirm(winningLine);
    expect(lookUp).toHaveBeenCalledOnce();
  });
});
