import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';

export const BUILT = fileURLToPath(new URL('../../dist', import.meta.url));

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
  /** Standard output as JSON lines. */
  // biome-ignore lint/suspicious/noExplicitAny: tests look into any command's rows
  readonly rows: any[];
}

interface RunOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
  /** Another copy of the built program. */
  built?: string;
}

export interface Running {
  child: ChildProcess;
  /** Filled in as the program prints. */
  output: Run;
  ended: Promise<Run>;
}

export const jsonLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const until = (holds: () => boolean) => vi.waitUntil(holds, { timeout: 60_000, interval: 10 });

/** A folder for one test, holding `files` (objects are written as JSON), in which the built program can be run. */
export function sandbox(files: Record<string, string | Buffer | object> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-cli-'));
  const children: ChildProcess[] = [];
  onTestFinished(() => {
    for (const child of children) child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  });

  const path = (name: string) => join(folder, name);

  function write(name: string, content: string | Buffer | object) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(
      path(name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }

  /** `args` is a list, or one string to split at spaces. */
  function start(args: string | string[], { input = '', env, built = BUILT }: RunOptions = {}): Running {
    const child = spawn(process.execPath, [join(built, 'main.js'), ...(Array.isArray(args) ? args : args.split(' '))], {
      cwd: folder,
      env: { ...process.env, NO_COLOR: '', FORCE_COLOR: undefined, ...env },
    });
    children.push(child);
    const output: Run = {
      status: null,
      stdout: '',
      stderr: '',
      get rows() {
        return jsonLines(this.stdout);
      },
    };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    child.stdin.on('error', () => {}).end(input);
    return { child, output, ended: once(child, 'close').then(([status]) => Object.assign(output, { status })) };
  }

  for (const [name, content] of Object.entries(files)) write(name, content);
  return { path, write, start, run: (args: string | string[], options?: RunOptions) => start(args, options).ended };
}
