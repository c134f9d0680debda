import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GemfallError, makeMove, parseMove, parseMoves, parsePosition } from '../index.js';
import { forAll } from '../testing/property.js';
import { outcomeOf, refusalOf } from '../testing/refusal.js';

describe('moves', () => {
  it('names cells as a spreadsheet does', () => {
    expect(parsePosition('a1')).toEqual({ row: 0, column: 0 });
    expect(parsePosition(' Z12 ')).toEqual({ row: 11, column: 25 });
    expect(refusalOf(() => parsePosition('1a'))).toBe('"1a" is not a cell; write one like c3');
  });

  it('reads a list with any separator, keeping the order of each pair', () => {
    expect(parseMoves(' C4-c3,a1-b1;\r\nb2-b3 ').map(makeMove)).toEqual(['c4-c3', 'a1-b1', 'b2-b3']);
  });

  it.each(['', 'c3-', 'c3c4', 'c0-c1', 'c3-c4-c5', 'c3-c4-', 'aa1-ab1', 'c03-c4'])('refuses %j', (text) => {
    expect(refusalOf(() => parseMove(text))).toBe(`"${text}" is not a move; write one like c3-c4`);
  });

  it('reads back every move it writes', () => {
    const position = fc.record({ row: fc.nat(25), column: fc.nat(25) });
    forAll(fc.record({ from: position, to: position }), 200, (swap) => expect(parseMove(makeMove(swap))).toEqual(swap));
  });

  it('gives what was typed, or its own error', () => {
    const pieces = fc.oneof(
      fc.constantFrom('a1-', 'B2', 'z26', '-', ' ', ',', '0'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    forAll(fc.string({ unit: pieces, maxLength: 5 }), 2000, (text) => {
      const moves = outcomeOf(() => parseMoves(text));
      if (moves instanceof GemfallError) expect(moves.code).toBe('invalid-move');
      else
        expect(moves.map(makeMove).join('')).toBe(
          text
            .toLowerCase()
            .replace(/\b(\w+)-\1\b/g, '$1')
            .replace(/[\s,;]/g, ''),
        );
    });
  });
});
