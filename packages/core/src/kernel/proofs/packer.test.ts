import { describe, expect, it } from 'vitest';
import { parseLevel } from '../../index.js';
import { packed, randomWalk, summaryOf } from '../../testing/explore.js';
import { forAll } from '../../testing/property.js';
import { MECHANICS, recipes } from '../../testing/random-level.js';
import { after, movesOf, startKernel } from '../../testing/simulate.js';

function packsOf(file: object, lines: string[][], keepScore = false) {
  const [kernel, opening] = startKernel(parseLevel(file));
  const packer = kernel.createPacker(keepScore);
  return lines.map((moves) => {
    const words = new Int32Array(packer.size);
    const hash = packer.pack(
      moves.reduce((state, move) => after(kernel, state, move), opening),
      words,
      0,
    );
    return { hash, key: words.slice(0, packer.keySize).join(), toDo: [...words.slice(packer.keySize)] };
  });
}

describe('a packer', () => {
  it.each([
    [2, 9, 80],
    [20, 26, 6],
  ])('restores a state with the same future, on boards of %i to %i a side', (least, most, runs) => {
    const maybe = MECHANICS.filter((mechanic) => mechanic !== 'moveLimit');
    forAll(recipes({ side: [least, most], colors: [3, 8], maybe }), runs, (recipe) => {
      const [kernel, states] = randomWalk(recipe, 3);
      const packer = kernel.createPacker(true);
      const restored = kernel.createState();
      kernel.copy(states[0], restored);
      for (const state of states.toReversed()) {
        const words = new Int32Array(packer.size + 2).fill(77);
        packer.pack(state, words, 1);
        expect([words[0], words.at(-1)]).toEqual([77, 77]);
        packer.unpack(words, 1, restored);
        expect(summaryOf(kernel, restored)).toBe(summaryOf(kernel, state));
        expect(movesOf(kernel, restored)).toEqual(movesOf(kernel, state));
        for (const move of movesOf(kernel, state).slice(0, 1)) {
          expect(packed(kernel, after(kernel, restored, move))).toBe(packed(kernel, after(kernel, state, move)));
        }
      }
    });
  });

  it('gives one key and hash to a position, however many moves reached it', () => {
    const file = { board: ['R B G'], rules: { freeSwaps: true }, moves: 9 };
    const [start, away, back] = packsOf(file, [[], ['a1-b1'], ['a1-b1', 'a1-b1']]);
    expect(back).toEqual(start);
    expect(away.key).not.toBe(start.key);
  });

  it('tells equal boards apart by what is left in their queues', () => {
    const file = { board: ['R R- B-'], refill: { queues: ['R', 'R-', 'B-'] } };
    const [kernel, opening] = startKernel(parseLevel(file));
    expect(kernel.rows(after(kernel, opening, 'b1-c1'))).toEqual(kernel.rows(opening));
    const [before, later] = packsOf(file, [[], ['b1-c1']]);
    expect(later.key).not.toBe(before.key);
  });

  it.each([
    ['a collect goal', [{ type: 'collect', color: 'red', count: 20 }], false],
    ['a score goal', [{ type: 'score', count: 500 }], false],
    ['a kept score', [], true],
  ])('packs progress on %s as lower words after the key', (_, goals, keepScore) => {
    const [before, later] = packsOf({ board: ['R R B R'], goals }, [[], ['c1-d1']], keepScore);
    expect(later.toDo.filter((word, index) => word > before.toDo[index])).toEqual([]);
    expect(later.toDo).not.toEqual(before.toDo);
  });
});
