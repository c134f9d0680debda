// The solver's worker for a studio with --plugin. Its name is the list of their addresses.
import { serveSolver } from '@gemfall/worker/serve';
import { importPlugins } from './plugins.js';

const addresses: string[] = JSON.parse(self.name);
Promise.all(addresses.map(importPlugins)).then((plugins) => serveSolver({ plugins: plugins.flat() }));
