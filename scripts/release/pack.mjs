// Packs the five published packages into one folder: `npm run pack -- FOLDER`.
import { mkdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { pnpm } from '../workspace.mjs';

const PACKAGES = ['packages/core', 'packages/solver', 'packages/worker', 'packages/board', 'apps/cli'];

// npm runs a script from the root, and says where it was called from.
const caller = process.env.INIT_CWD ?? '.';
const folder = resolve(caller, process.argv[2] ?? 'tarballs');
mkdirSync(folder, { recursive: true });
for (const path of PACKAGES) {
  const tarball = join(folder, `${path.split('/')[1]}.tgz`);
  // pnpm, since npm would leave `workspace:` ranges in.
  pnpm(['--dir', path, 'pack', '--out', tarball], { stdio: ['ignore', 'ignore', 2] });
  console.log(relative(caller, tarball));
}
console.log('Install the ones that you need in one command, so that they find each other.');
