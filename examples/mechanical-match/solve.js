import { spawn } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { LIMITS, makeLevel } from '@gemfall/core';
import { MAX_PUZZLE_BYTES, readPuzzle } from './read-puzzle.js';

const BAD_INPUT = 2;

/** @type {(message: string) => never} */
function refuse(message) {
  console.error(message);
  process.exit(BAD_INPUT);
}

const [file, ...flags] = process.argv.slice(2);
if (file === undefined || file.startsWith('-')) refuse('usage: node solve.js PUZZLE [flags of `gemfall solve`]');

const level = await buffer(createReadStream(file, { end: MAX_PUZZLE_BYTES }))
  .then(readPuzzle)
  .catch((error) => refuse(`${file}: ${error.message}`));

const [gemfall, plugin] = ['gemfall/dist/main.js', './plugin.js'].map((name) =>
  fileURLToPath(import.meta.resolve(name)),
);
const solver = spawn(process.execPath, [gemfall, 'solve', '-', '--plugin', plugin, ...flags], {
  stdio: ['pipe', 'inherit', 'inherit'],
});
// After a bad flag the solver reports it and leaves without reading its input.
solver.stdin.on('error', () => undefined);
solver.stdin.end(JSON.stringify(makeLevel({ ...level, name: basename(file).slice(0, LIMITS.nameLength) })));

// Ctrl-C reaches the solver by itself, which then prints its best so far.
process.on('SIGINT', () => undefined);
process.on('SIGTERM', () => solver.kill());
solver.on('exit', (status) => process.exit(status ?? 1));
