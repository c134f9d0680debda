import { describe, expect, it } from 'vitest';
import { hintSnapshot } from '../index.js';

const legend = { 0: '.', 1: 'red', 2: 'blue', 3: 'green', 4: 'Y' };
const gridOf = (...rows: string[]) => rows.map((row) => Array.from(row, Number));
const ask = (snapshot) => hintSnapshot({ legend, ...snapshot }, { nodes: 300 });
const reds = (count: number) => ({ type: 'collect', color: 'red', count });
const blues = (count: number) => ({ type: 'collect', color: 'blue', count });

describe('a hint for a snapshot', () => {
  const twoMoves = gridOf('1131', '3443', '2242');

  it('serves the goals that are left, and names cells by row and column', async () => {
    expect(await ask({ grid: twoMoves, movesLeft: 1, goals: [reds(3), blues(0)] })).toMatchObject({
      status: 'playing',
      move: 'c1-d1',
      from: { row: 0, column: 2 },
      to: { row: 0, column: 3 },
    });
    expect(await ask({ grid: twoMoves, movesLeft: 1, goals: [reds(-2), blues(3)] })).toMatchObject({ move: 'c3-d3' });
  });

  it('leaves floating pieces where they are', async () => {
    expect(await ask({ grid: gridOf('1121', '0000', '0000') })).toMatchObject({ move: 'c1-d1' });
  });

  it('does not clear a match that stands on the board', async () => {
    const grid = [[...'RRBR'], [...'GYGY'], ['P', 'P', 'P', 'X']];
    const answer = await hintSnapshot({ grid, movesLeft: 1, goals: [reds(3)] }, { nodes: 300 });
    expect(answer.move).toBe('c1-d1');
  });

  it('says why there is none, and never shuffles to find one', async () => {
    expect(await ask({ grid: gridOf('1234', '3412', '1234') })).toEqual({ status: 'no-move', move: null });
    expect(await ask({ grid: twoMoves, movesLeft: 0 })).toEqual({ status: 'out-of-moves', move: null });
    expect(await ask({ grid: twoMoves, goals: [reds(0)] })).toEqual({ status: 'won', move: null });
  });

  it('reads objects through a function', async () => {
    const grid = gridOf('1121').map((row) => row.map((kind) => ({ kind })));
    expect(await ask({ grid, legend: ({ kind }) => legend[kind] })).toMatchObject({ move: 'c1-d1' });
  });

  it.each([
    [{ grid: gridOf('1191') }, /grid.*the legend does not say what 9 is/],
    [{ grid: gridOf('11'), legend: { 1: '?' } }, /no random gem/],
    [{ grid: ['1121'] }, /a list of rows/],
    [{ grid: twoMoves, moves: 3 }, /movesLeft in its place/],
  ])('refuses what it cannot take as given, case %#', (snapshot, message) =>
    expect(ask(snapshot)).rejects.toThrow(message),
  );
});
