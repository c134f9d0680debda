import { GemfallError, makeLevel } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { readPuzzle } from './read-puzzle.js';

const CLEAN = '9\n5\n3\n4\n3\n1\n0\n3 3 3 1\n2 3 2 1\n1 1 2 1\n';
const changed = (line: number, text: string) =>
  CLEAN.split('\n')
    .with(line - 1, text)
    .join('\n');

describe('readPuzzle', () => {
  it('splits the rows into the pool and the board', () => {
    expect(makeLevel(readPuzzle(CLEAN))).toMatchObject({
      moves: 5,
      goals: [{ type: 'score', count: 9 }],
      refill: { source: 'pool', colors: 3, rows: [[3, 3, 3, 1]] },
      board: ['B G B R', 'R R B R'],
    });
  });

  it.each([
    ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
    ['CR and blank lines', CLEAN.replaceAll('\n', '\r\r')],
    ['commas and padding', CLEAN.replaceAll(' ', ' ,\t')],
  ])('reads %s', (_, input) => {
    expect(readPuzzle(input)).toEqual(readPuzzle(CLEAN));
  });

  it.each([
    ['', 'the file ends before the quota'],
    [changed(1, '1e3'), 'line 1: the quota must be a whole number'],
    [changed(3, '9'), 'line 3: the number of colours must be a whole number from 1 to 8, not "9"'],
    [changed(6, '3'), 'line 6: the height of the pool must be a whole number from 1 to 2'],
    [changed(7, '2'), 'line 7: the seventh number must be 0, not "2"'],
    [changed(9, '2 3 2'), 'line 9: the row has 3 gems, but the width is 4'],
    [changed(9, '2 4 2 1'), 'line 9: gem 2 must be a whole number from 1 to 3, not "4"'],
    [changed(10, ''), 'the file ends after 2 rows, but the height is 3'],
    [changed(11, '1 2 1 2'), 'line 11: this is row 4, but the height is 3'],
    [changed(10, '1 1 1 2'), 'starts with a run, at a2 b2 c2'],
    ['1 '.repeat(40_000), 'at most 65536 bytes'],
  ])('names the fault in a bad file (%#)', (input, cause) => {
    expect(() => readPuzzle(input)).toThrow(GemfallError);
    expect(() => readPuzzle(input)).toThrow(cause);
  });
});
