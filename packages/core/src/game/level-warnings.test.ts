import { expect, it } from 'vitest';
import { levelWarnings, makePosition, parseLevel } from '../index.js';

const warningsOf = (file: object) =>
  levelWarnings(parseLevel(file)).map(({ code, cells }) => [code, ...cells.map(makePosition)].join(' '));

it.each([
  [{ board: ['RRBR', 'BGYG'] }, []],
  [{ board: ['1234', '3412', '1234', '3412'] }, ['shuffled-opening']],
  [{ board: ['1234', '3412', '1234', '3412'], rules: { shuffle: false } }, []],
  [{ board: ['0032', '4102', '2013'], refill: 'none', rules: 'plain' }, ['drawn-gap c2 b3']],
  [{ board: ['R', '_', '.'], refill: 'none' }, ['drawn-gap a3']],
  [{ board: ['..', 'RB'], refill: 'none' }, []],
  [{ board: ['R', 'S', '.'], refill: 'none' }, []],
  [{ board: ['R', '.'], locks: ['1', '0'], refill: 'none' }, []],
])('%j opens with the warnings %j', (file, wanted) => expect(warningsOf(file)).toEqual(wanted));
