// A game loads this script early, so it leaves out the other jobs. A lazy import would do the same,
// but not every bundler can split a worker's code.
import { answer } from './server/answer.js';
import { createHintRunners, type HintJob } from './server/hint-runner.js';

answer<HintJob>(createHintRunners({}));
