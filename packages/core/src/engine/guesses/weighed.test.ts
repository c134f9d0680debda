import { expect, it } from 'vitest';
import { parseLevel } from '../../index.js';
import { type AppraisalWeights, createKernel } from '../../internal.js';
import { filled } from '../../testing/boards.js';
import { after, movesOf } from '../../testing/simulate.js';
import { Entry } from './pattern-planes.js';

const level = parseLevel({ board: filled(9, 9), colors: 4, goals: [{ type: 'collect', color: 'red', count: 5 }] });
const tableOf = (step: number) => Array.from({ length: Entry.End }, (_, entry) => ((entry * step) % 41) - 20);

it.each(['webassembly', 'javascript'] as const)('remembers each board’s own sum for each table, in %s', (build) => {
  const kernel = createKernel(level, { build });
  const start = kernel.createState();
  kernel.start(start);
  const children = movesOf(kernel, start).map((move) => after(kernel, start, move));
  const states = children.flatMap((child) => movesOf(kernel, child).map((move) => after(kernel, child, move)));
  for (const table of [tableOf(7), tableOf(11)]) {
    const appraiser = kernel.createAppraiser({ goals: [1], table } as unknown as AppraisalWeights);
    for (const state of [...states, ...states]) {
      const sum = appraiser.describe(state).reduce((total, count, entry) => total + count * table[entry], 0);
      expect(appraiser.promise(state, 9) * 1024).toBe(sum);
    }
  }
});
