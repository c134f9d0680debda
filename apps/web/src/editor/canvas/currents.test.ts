import { makeMove, parseLevel } from '@gemfall/core';
import { expect, test } from 'vitest';
import { currentsOf } from './currents.js';

function flow(file) {
  const { currents, dry } = currentsOf(parseLevel({ rules: 'modern', ...file }));
  const of = (kind) => currents.filter((current) => current.kind === kind).map(makeMove);
  return { falls: of('fall'), portals: of('portal'), slides: of('slide').sort(), dry: [...dry] };
}

test('pieces fall past holes and loose blockers, and go through portals', () => {
  expect(flow({ board: ['? ?', '_ D', '? ?'], portals: ['a3-b1'] })).toEqual({
    falls: ['a1-a3', 'b1-b2', 'b2-b3'],
    portals: ['a3-b1'],
    slides: [],
    dry: [],
  });
});

test('slides show only where they feed the cells under a blocker', () => {
  const board = ['? X ?', '? ? ?', '? ? ?'];
  expect(flow({ board })).toMatchObject({ slides: ['a1-b2', 'c1-b2'], dry: [] });
  expect(flow({ board, rules: { diagonalSlide: false } })).toMatchObject({ slides: [], dry: ['b2', 'b3'] });
});

test('cells that are walled off, or under a row of covers, are not refilled', () => {
  expect(flow({ board: ['? ?', '? ?'], walls: ['a1-a2', 'b1-b2'] }).dry).toEqual(['a2', 'b2']);
  expect(flow({ board: ['? ?', '? ?'], covers: { ice: ['11', '00'] } }).dry).toEqual(['a2', 'b2']);
});

test('a belt refills the cells that it leads into, and those below them', () => {
  const walled = { board: ['? ?', '? ?', '? ?'], sources: ['a1'], rules: { diagonalSlide: false } };
  expect(flow(walled).dry).toEqual(['b1', 'b2', 'b3']);
  expect(flow({ ...walled, belts: [['a2', 'b2']] }).dry).toEqual(['b1']);
  expect(flow({ ...walled, board: ['? ?', '? X', '? ?'], belts: [['a2', 'b2']] }).dry).toEqual(['b1']);
});

test('with refill off, only the columns that have a queue are refilled', () => {
  expect(flow({ board: ['R B', 'B R'], refill: 'none' }).dry).toEqual(['a1', 'b1', 'a2', 'b2']);
  expect(flow({ board: ['R B', 'B R'], refill: { queues: ['G', ''] } }).dry).toEqual(['b1', 'b2']);
});
