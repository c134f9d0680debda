import { serveSolver } from '../../dist/serve.js';

const { anyGems, richScoring, faulty } = await import('./plugins.mjs');

serveSolver({ plugins: [anyGems, richScoring, faulty] });
