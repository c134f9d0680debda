import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll } from 'vitest';

export const root = join(import.meta.dirname, '../..');

export interface Published {
  readonly name: string;
  readonly folder: string;
  /** The declaration file of each entry point. */
  readonly entries: Readonly<Record<string, string>>;
}

function describePackage(path: string): Published {
  const folder = join(root, path);
  const { name, exports = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const entries = Object.entries<{ types?: string }>(exports).flatMap(([key, { types }]) =>
    types ? [[key, types]] : [],
  );
  return { name, folder, entries: Object.fromEntries(entries) };
}

export const libraries = ['packages/core', 'packages/solver', 'packages/worker', 'packages/board'].map(describePackage);
export const cli = describePackage('apps/cli');

/** A user's shell: without the workspace's programs, or what `npm run` says about the script in hand. */
export const userEnvironment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_PATH$|NODE_ENV$|VITEST)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(':')
    .filter((folder) => !folder.startsWith(root))
    .join(':'),
};

/** Returns a command's output; if it fails, the error holds all that it printed. */
export function run(cwd: string, command: string, ...args: string[]): string {
  try {
    return execFileSync(command, args, {
      cwd,
      env: userEnvironment,
      encoding: 'utf8',
      stdio: 'pipe',
      timeout: 600_000,
    });
  } catch (error) {
    const { message, stdout } = error as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout ?? ''}`);
  }
}

/** A folder outside the checkout that lasts as long as the test file. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-release-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Packs every package into a folder, as users are told to. */
export const packInto = (folder: string): string => run(root, process.execPath, 'scripts/release/pack.mjs', folder);

export const tarballIn = (folder: string, published: Published): string =>
  join(folder, `${basename(published.folder)}.tgz`);
