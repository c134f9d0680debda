import { describe, expect, it } from 'vitest';
import { applyStep, type Board, boardRows, type Piece, type Step } from '../index.js';
import { makeCell } from './board.js';

const [a1, b1, c1] = [0, 1, 2].map((column) => ({ row: 0, column }));
const gem: Piece = { id: 1, kind: 'gem', color: 'red', special: null, countdown: 3 };
const barrel: Piece = { id: 2, kind: 'blocker', color: null, special: null, blocker: { name: 'barrel', layers: 2 } };
const board: Board = [
  [
    makeCell({ piece: gem, jelly: 1 }),
    makeCell({ piece: barrel, painted: true }),
    makeCell({ blocker: { name: 'crate', layers: 2 }, cover: { name: 'lock', layers: 1 } }),
  ],
];
const after = (...steps: Step[]) => steps.reduce(applyStep, board);
const hit = (blocker: string, at: typeof a1, left: number): Step => ({ type: 'hit', hits: [{ blocker, at, left }] });

describe('applyStep', () => {
  it('takes layers from the cover or blocker that a hit names', () => {
    expect(boardRows(after(hit('barrel', b1, 1)))).toEqual(['R(3) D X2']);
    expect(boardRows(after(hit('barrel', b1, 0)))).toEqual(['R(3) . X2']);
    const bare = { piece: null, jelly: 0 };
    expect(after(hit('lock', c1, 0))[0][2]).toStrictEqual({ ...bare, blocker: { name: 'crate', layers: 2 } });
    expect(after(hit('lock', c1, 0), hit('crate', c1, 0))[0][2]).toStrictEqual(bare);
  });

  it('shifts contents and leaves jelly and paint', () => {
    const moves = [
      { from: a1, to: b1 },
      { from: b1, to: c1 },
      { from: c1, to: a1 },
    ];
    const shifted = after({ type: 'shift', moves });
    expect(boardRows(shifted)).toEqual(['X2 R(3) D2']);
    expect(shifted[0].map((cell) => [cell?.cover?.name === 'lock', cell?.jelly, cell?.painted])).toEqual([
      [true, 1, undefined],
      [false, 0, true],
      [false, 0, undefined],
    ]);
  });

  it('spreads, ticks and paints', () => {
    const spread = { type: 'spread', from: b1, at: a1, goals: [] } as const;
    expect(boardRows(after({ ...spread, blocker: 'moss', piece: null }))).toEqual(['M D2 X2']);
    expect(after({ ...spread, blocker: 'barrel', piece: barrel })[0][0]).toEqual(makeCell({ piece: barrel, jelly: 1 }));
    expect(boardRows(after({ type: 'tick', pieces: [{ piece: { ...gem, countdown: 0 }, at: a1 }] }))).toEqual([
      'R(0) D2 X2',
    ]);
    expect(after({ type: 'paint', cells: [a1] })[0][0]?.painted).toBe(true);
  });
});
