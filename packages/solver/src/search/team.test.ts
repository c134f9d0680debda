import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { parseLevel } from '@gemfall/core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type HelpJob, solve } from '../../dist/index.js';
import { filled } from '../testing/puzzles.js';

const HELPER = `
  const { parentPort, workerData } = require('node:worker_threads');
  import(workerData).then(({ helpSolve }) => {
    parentPort.on('message', (job) => helpSolve(job));
    parentPort.postMessage('ready');
  });`;

const withGoal = (count: number) =>
  parseLevel({ rules: 'plain', moves: 6, seed: 4, colors: 7, board: filled(9), goals: [{ type: 'score', count }] });

describe('a search shared between threads', () => {
  let worker: Worker;
  let jobs = 0;
  let bestScore: number;
  const helpers = {
    count: 1,
    async run(job: HelpJob) {
      jobs++;
      worker.postMessage(job);
    },
  };

  beforeAll(async () => {
    worker = new Worker(HELPER, { eval: true, workerData: new URL('../../dist/index.js', import.meta.url).href });
    await once(worker, 'message');
    bestScore = (await solve({ ...withGoal(0), goals: [] }, { algorithm: 'idastar', maximizeScore: true })).score;
  });
  afterAll(() => worker.terminate());

  it('finds the one best line, and proves that there is none better', async () => {
    expect(await solve(withGoal(bestScore), { algorithm: 'idastar', helpers })).toMatchObject({
      optimal: true,
      score: bestScore,
    });
    expect(await solve(withGoal(bestScore + 1), { algorithm: 'auto', helpers })).toMatchObject({
      status: 'unsolvable',
    });
    expect(jobs).toBeGreaterThanOrEqual(2);
  });

  it('starts no thread for an easy level', async () => {
    jobs = 0;
    await solve(withGoal(200), { helpers });
    expect(jobs).toBe(0);
  });

  it('fails rather than prove anything after a helper is lost', async () => {
    const failing = { count: 1, run: () => Promise.reject(new Error('thread lost')) };
    await expect(solve(withGoal(1e9), { algorithm: 'idastar', helpers: failing })).rejects.toThrow('thread lost');
  });
});
