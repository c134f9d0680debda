import { isMainThread } from 'node:worker_threads';

const goal = (gain) => () => ({ label: 'gems', target: 12, gain });

export const anyGems = { name: 'any-gems', goals: { anyGems: goal(({ count }) => count) } };

export const richScoring = { name: 'rich-scoring', scoring: { runs: [1000] } };

/** Goals that go wrong, but only inside a worker. */
export const faulty = {
  name: 'faulty',
  goals: {
    throws: goal(() => {
      if (isMainThread) return 0;
      throw new RangeError('a bug in the plugin');
    }),
    crashes: goal(() => {
      queueMicrotask(() => {
        if (!isMainThread) throw new Error('nobody catches this');
      });
      return 0;
    }),
  },
};
