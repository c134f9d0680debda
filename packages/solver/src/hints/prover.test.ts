import { readdirSync, readFileSync } from 'node:fs';
import { createGame, parseLevel } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { hint } from '../index.js';
import { bruteForce, filled, randomPuzzle } from '../testing/puzzles.js';

const folder = new URL('../../../../levels/puzzles/', import.meta.url);
const puzzle = (name: string) => parseLevel(JSON.parse(readFileSync(new URL(name, folder), 'utf8')));
const UNHURRIED = { timeMs: 0, proveMs: Number.POSITIVE_INFINITY };

describe('a hint that may think until it has a proof', () => {
  it.each(readdirSync(folder))('wins %s at par, and searches only once', (name) => {
    const game = createGame(puzzle(name));
    let { line } = hint(game, UNHURRIED);
    while (game.state.status === 'playing') {
      const found = hint(game, { ...UNHURRIED, line });
      expect(found).toMatchObject({ outlook: 'winnable', unsettled: false, winIn: found.line.length });
      expect(found.nodes).toBeLessThan(5);
      game.play(found.move);
      line = found.line;
    }
    expect([game.state.status, game.state.moves.length]).toEqual(['won', game.level.par]);
  });

  it('says when it could not tell, but not where nothing can be told', () => {
    const quick = (level: object) => hint(createGame(parseLevel(level)), { nodes: 20 });
    const dealt = { board: filled(8), moves: 9, goals: [{ type: 'clear' }] };
    expect(quick({ ...dealt, refill: 'none' })).toMatchObject({ outlook: 'unknown', unsettled: true, line: [] });
    expect(quick(dealt)).toMatchObject({ outlook: 'unknown', unsettled: false });
  });

  it('trusts no line that it is given', () => {
    const game = createGame(puzzle('12-grand-finale.json'));
    for (const line of [game.state.legalMoves, ['z9-z8', 'a1-c3', 'b2']])
      expect(hint(game, { nodes: 1, line }).outlook).toBe('unknown');
  });
});

describe('a hint among given moves', () => {
  it('stays among them, whichever way round they are written', () => {
    const game = createGame(parseLevel({ board: filled(8), moves: 20 }));
    const only = game.state.legalMoves.slice(-2);
    const found = hint(game, { nodes: 500, only: only.map((move) => move.split('-').reverse().join('-')) });
    expect([found, ...found.alternatives].map(({ move }) => move).sort()).toEqual([...only].sort());
    expect(() => hint(game, { only: [] })).toThrow('only: name at least one move');
    expect(() => hint(game, { only: ['a1-c3'] })).toThrow('only: a1-c3 is not a legal move here');
  });

  it('knows whether they keep a win', () => {
    const outlooks = new Set<string>();
    for (let seed = 0; seed < 25; seed++) {
      const drawn = randomPuzzle(seed);
      const rules = { ...drawn.rules, shuffle: false };
      const level = { ...drawn, rules, refill: { ...drawn.refill, source: 'none' as const, visible: 6 } };
      const game = createGame(level);
      if (game.state.status !== 'playing') continue;
      const hints = game.state.legalMoves.map((move) => hint(game, { ...UNHURRIED, only: [move] }));
      expect(Math.min(...hints.map(({ winIn }) => winIn ?? 99))).toBe(bruteForce(level).shortest ?? 99);
      for (const { outlook } of hints) outlooks.add(outlook);
    }
    expect([...outlooks].sort()).toEqual(['unwinnable', 'winnable']);
  });
});
