import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../workspace.mjs';

/** Makes `folder` a git repository whose one commit is the working tree as it stands. */
export function snapshotWorkspace(folder) {
  const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' });
  const files = git(root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
  }
  const settings = ['user.name=snapshot', 'user.email=snapshot@example.invalid', 'commit.gpgsign=false'];
  git(folder, 'init', '--quiet', '--initial-branch=main');
  git(folder, 'add', '--all');
  git(folder, ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--quiet', '--message=Snapshot');
}
