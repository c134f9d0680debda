import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { BUILT, sandbox, until } from '../../../testing/cli.js';

export const reds = (count: number, more = {}) => ({
  moves: 20,
  colors: 5,
  board: Array(6).fill('??????'),
  goals: [{ type: 'collect', color: 'red', count }],
  ...more,
});

interface Start {
  folder?: string;
  flags?: string;
  /** The largest file that it may write, in blocks, which fails a write as a full disk does. */
  room?: number;
}

/** Starts the built studio on a folder of a sandbox. */
export async function startStudio(box: ReturnType<typeof sandbox>, { folder = 'pack', flags = '', room }: Start = {}) {
  const args = [
    process.execPath,
    join(BUILT, 'main.js'),
    ...`studio ${folder} -j 1 --games 40 ${flags}`.trim().split(' '),
  ];
  const [program, ...rest] = room === undefined ? args : ['sh', '-c', `ulimit -f ${room}; exec "$@"`, 'sh', ...args];
  const child = spawn(program, rest, { cwd: box.path('.') });
  onTestFinished(() => void child.kill('SIGKILL'));
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
  const ended = once(child, 'close').then(([status]) => ({ status, said }));
  await until(() => /Ctrl-C|error/.test(said));
  const address = /http:\S+/.exec(said)?.[0];
  if (!address) throw new Error(said);

  // biome-ignore lint/suspicious/noExplicitAny: tests look into any answer
  const call = async (name: string, input: object): Promise<any> =>
    (await fetch(`${address}api/${name}`, { method: 'POST', body: JSON.stringify(input) })).json();

  async function pack() {
    const { outline, readings } = await call('news', { since: 0, watching: [] });
    return { ...outline, of: Object.fromEntries(readings.map((reading) => [reading.file, reading])) };
  }
  const packWhen = (holds: (now: Awaited<ReturnType<typeof pack>>) => unknown) =>
    vi.waitUntil(() => pack().then((now) => holds(now) && now), { timeout: 60_000, interval: 30 });

  return {
    ...{ address, call, pack, packWhen, child, ended },
    measured: () => packWhen(({ files, of }) => files.every((file) => of[file]?.figure !== undefined)),
    /** An edit of a level as it is now, ready to save. */
    async edit(file: string, changes: object) {
      const base = await call('open', { file });
      return { file, base, level: { ...base.level, ...changes } };
    },
  };
}

export async function studioOn(files: Parameters<typeof sandbox>[0], start?: Start) {
  const box = sandbox(files);
  const text = (name: string) => readFileSync(box.path(name), 'utf8');
  const names = (folder = 'pack') => readdirSync(box.path(folder)).filter((name) => name !== '.gemfall');
  return { ...box, text, names, ...(await startStudio(box, start)) };
}
