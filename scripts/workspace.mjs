// Lets a machine with only Node and npm run the workspace: fetches the pinned pnpm and installs on demand.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const tools = join(root, '.tools');
const pnpmFolder = join(tools, 'node_modules', 'pnpm');
const readIfPresent = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

function environment() {
  // Inside `npm install -g`, these would send our own installs to the global folder.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location|force)$/i.test(name),
  );
  const env = Object.fromEntries(inherited);
  const pathName = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  env[pathName] = [join(tools, 'node_modules', '.bin'), env[pathName]].join(delimiter);
  return { ...env, TURBO_TELEMETRY_DISABLED: '1', GEMFALL_NODE_VERSION: process.version };
}

function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: root, env: environment(), stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Keeps set-up chatter off standard output, which may be feeding a pipe. */
export const asideOutput = { stdio: ['ignore', 2, 2] };

function fetchPnpm() {
  const wanted = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).packageManager.split('@')[1];
  if (JSON.parse(readIfPresent(join(pnpmFolder, 'package.json')) ?? '{}').version === wanted) return;
  mkdirSync(tools, { recursive: true });
  writeFileSync(join(tools, 'package.json'), JSON.stringify({ private: true, dependencies: { pnpm: wanted } }));
  run('npm', ['install', '--no-audit', '--no-fund'], {
    ...asideOutput,
    cwd: tools,
    shell: process.platform === 'win32',
  });
}

const runPnpm = (args, options) => run(process.execPath, [join(pnpmFolder, 'bin', 'pnpm.cjs'), ...args], options);

function installDependencies() {
  const stamp = join(root, 'node_modules', '.installed-lockfile');
  const lockfile = createHash('sha256')
    .update(readFileSync(join(root, 'pnpm-lock.yaml')))
    .digest('hex');
  if (readIfPresent(stamp) === lockfile) return;
  runPnpm(['install', '--frozen-lockfile', '--ignore-scripts', '--config.confirmModulesPurge=false'], asideOutput);
  writeFileSync(stamp, lockfile);
}

/** Runs pnpm in the installed workspace, and exits with its status if it fails. */
export function pnpm(args, options) {
  fetchPnpm();
  // These commands change the lockfile, so they must not wait for a frozen install.
  if (!['install', 'add', 'remove', 'update'].includes(args[0])) installDependencies();
  runPnpm(args, options);
}
