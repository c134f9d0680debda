import { type ChildProcess, spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { userEnvironment } from './published.js';

interface Started {
  readonly server: ChildProcess;
  readonly address: string;
}

/** Runs a server in a folder until the test ends, and gives the address that it prints. */
export function startServer(cwd: string, command: string, ...args: string[]): Promise<Started> {
  const server = spawn(command, args, { cwd, env: { ...userEnvironment, NO_COLOR: '1' } });
  onTestFinished(() => void server.kill());
  return new Promise((resolve, reject) => {
    let said = '';
    const listen = (chunk: Buffer): void => {
      said += chunk;
      const address = /http:\S+:\d+\/\S*(?=\s)/.exec(said);
      if (address) resolve({ server, address: address[0] });
    };
    server.stdout.on('data', listen);
    server.stderr.on('data', listen);
    server.on('exit', () => reject(new Error(`${args.join(' ')} ended: ${said}`)));
  });
}

/** `vite dev` or `vite preview`. */
export const serveWithVite = async (vite: string, cwd: string, command: string): Promise<string> =>
  (await startServer(cwd, process.execPath, vite, command, '--host', '127.0.0.1', '--port', '0')).address;
