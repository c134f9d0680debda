import { describe, expect, it } from 'vitest';
import { COLORS, createGame, parseLevel } from '../index.js';

/** Counts the colours of the opening board and of every gem that enters, as a player sees them. */
function dealt(colors: Record<string, number>, side: number, moves: number) {
  const board = Array(side).fill('?'.repeat(side));
  const game = createGame(parseLevel({ board, colors, rules: { preset: 'plain', maxCascades: 3 } }));
  const opening = game.state.board.flat().map((cell) => cell?.piece?.color);
  const entered = [];
  for (let move = 0; move < moves && game.state.status === 'playing'; move++) {
    const { steps } = game.play(game.state.legalMoves[0]);
    for (const step of steps) if (step.type === 'spawn') entered.push(...step.pieces.map(({ piece }) => piece.color));
  }
  return { opening, entered };
}

describe('the colours dealt', () => {
  it('are just those asked for, with each of the 255 even palettes', () => {
    for (let set = 1; set < 256; set++) {
      const asked = COLORS.filter((_, color) => (set >> color) & 1);
      const { opening, entered } = dealt(
        Object.fromEntries(asked.map((color) => [color, 1])),
        Math.min(8, asked.length + 2),
        2,
      );
      expect(new Set([...opening, ...entered])).toEqual(new Set(asked));
    }
  });

  it.each([
    { yellow: 1, purple: 1, orange: 1 },
    { purple: 4, orange: 2, white: 1, cyan: 1 },
    { red: 1, green: 1, cyan: 2 },
  ])('enter in the proportions %j', (weights) => {
    const { entered } = dealt(weights, 8, 180);
    const total = Object.values(weights).reduce((sum, weight) => sum + weight);
    expect(entered.length).toBeGreaterThan(900);
    for (const [color, weight] of Object.entries(weights))
      expect(entered.filter((each) => each === color).length / entered.length).toBeCloseTo(weight / total, 1);
  });
});
