import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { userEnvironment } from './published.js';

/** Runs `vite dev` or `vite preview` in a folder until the test ends, and gives its address. */
export function serveWithVite(vite: string, cwd: string, command: string): Promise<string> {
  const env = { ...userEnvironment, NO_COLOR: '1' };
  const server = spawn(process.execPath, [vite, command, '--host', '127.0.0.1', '--port', '0'], { cwd, env });
  onTestFinished(() => void server.kill());
  return new Promise((resolve, reject) => {
    let said = '';
    const listen = (chunk: Buffer): void => {
      said += chunk;
      const address = /http:\S+:\d+\//.exec(said);
      if (address) resolve(address[0]);
    };
    server.stdout.on('data', listen);
    server.stderr.on('data', listen);
    server.on('exit', () => reject(new Error(`vite ${command} ended: ${said}`)));
  });
}
