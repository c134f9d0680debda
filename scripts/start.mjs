// Installs and builds what the command line needs, then runs it; with no arguments it solves the bundled levels.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { asideOutput, pnpm, root } from './workspace.mjs';

pnpm(['turbo', 'run', 'build', '--filter=gemfall'], asideOutput);

const given = process.argv.slice(2);
const [args, cwd] = given.length > 0 ? [given, process.env.INIT_CWD] : [['solve', join('levels', 'puzzles')], root];
const { status } = spawnSync(process.execPath, [join(root, 'apps/cli/dist/main.js'), ...args], {
  cwd,
  stdio: 'inherit',
});
process.exit(status ?? 1);
