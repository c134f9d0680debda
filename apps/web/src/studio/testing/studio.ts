import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../../../cli/dist/main.js', import.meta.url));

export function folderOf(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'gemfall-studio-'));
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const read = (name: string) => readFileSync(join(root, name), 'utf8');
  return { root, write, read, remove: () => rmSync(root, { recursive: true, force: true }) };
}

/** Runs the built `gemfall studio` in a folder, and gives the address that it prints. */
export async function startStudio(root: string, ...flags: string[]) {
  const child = spawn(process.execPath, [CLI, 'studio', ...flags], { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'exit');
  const [said] = await Promise.race([once(child.stdout, 'data'), ended]);
  const address = /http:\S+/.exec(`${said}`)?.[0];
  if (!address) throw new Error('the studio did not start');
  return { address, pid: child.pid as number, stop: () => (child.kill('SIGINT') ? ended : undefined) };
}
