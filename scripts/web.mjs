// Installs and builds what the web game needs, then serves it. Arguments, such as --port 8080 or --host, go to Vite.
import { pnpm } from './workspace.mjs';

pnpm(['turbo', 'run', 'build', '--filter=@gemfall/web']);
pnpm(['--filter=@gemfall/web', 'exec', 'vite', 'preview', ...process.argv.slice(2)]);
