import { ExitStatus } from '../exit-status.js';
import { asideColors } from './colors.js';
import { plainText } from './text.js';

let clearStatusLine: (() => void) | undefined;

/** Registers how to wipe a progress bar, so that no line is printed into it. */
export function beforePrinting(clear: (() => void) | undefined): void {
  clearStatusLine = clear;
}

/** Prints to standard output. Text that came from a user must have been through `plainText`. */
export function print(line = ''): void {
  clearStatusLine?.();
  process.stdout.write(`${line}\n`);
}

function printAside(label: string, message: string): void {
  clearStatusLine?.();
  process.stderr.write(`${label}${plainText(message)}\n`);
}

export const printNote = (message: string): void => printAside('', message);
export const printWarning = (message: string): void => printAside(asideColors.yellow('warning: '), message);
export const printError = (message: string): void => printAside(asideColors.red('error: '), message);

export function endQuietlyOnClosedPipe(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    clearStatusLine?.();
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET') process.exit();
    printError(`cannot write the output: ${error.message}`);
    process.exit(ExitStatus.badInput);
  });
}

/** Resolves once a slow reader has caught up, so that unread output never piles up in memory. */
export function flushed(stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  return new Promise((resolve) =>
    stream.writableLength > 0 ? stream.write('', () => resolve()) : setImmediate(resolve),
  );
}

/** Ends the process without waiting for idle threads, or for timers that a plugin left behind. */
export async function exit(): Promise<never> {
  await Promise.all([flushed(), flushed(process.stderr)]);
  process.exit();
}
