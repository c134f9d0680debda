import { serveSolver } from '@gemfall/worker/serve';
import { anyGems } from './any-gems.js';

serveSolver({ plugins: [anyGems] });
