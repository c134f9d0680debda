import { createGame, GemfallError, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { createSolverClient } from './client.js';

const level = parseLevel({ board: ['RRBR', 'BGYG'] });
const unused = () => {
  throw new Error('no worker is needed to refuse these');
};
const client = createSolverClient({ createWorker: unused });

it.each([null, 5, 'a1', true, { signal: {} }, { onProgress: 'log' }] as never[])('refuses %j', async (junk) => {
  const calls = [
    () => createSolverClient(junk),
    () => client.hint(junk),
    () => client.hint(createGame(level), junk),
    ...(['solve', 'solve$', 'analyze', 'analyze$'] as const).map((name) => () => client[name](level, junk)),
    () => client.review(junk),
    () => client.review$(createGame(level), junk),
    () => client.generate(junk),
    () => client.generate$(junk),
  ];
  for (const call of calls) await expect((async () => call())()).rejects.toBeInstanceOf(GemfallError);
});
