// Rehearses a release in a throwaway copy: applies the changesets, builds, and lists what would be uploaded.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { snapshotWorkspace } from './snapshot.mjs';

const copy = mkdtempSync(join(tmpdir(), 'gemfall-dry-run-'));
const pnpm = (...args) =>
  execFileSync(process.execPath, ['scripts/pnpm.mjs', ...args], { cwd: copy, stdio: 'inherit' });

try {
  snapshotWorkspace(copy);
  pnpm('exec', 'changeset', 'version');
  pnpm('turbo', 'run', 'build', '--filter=./packages/*', '--filter=gemfall');
  pnpm('--recursive', 'publish', '--dry-run', '--no-git-checks');
} finally {
  rmSync(copy, { recursive: true, force: true });
}
