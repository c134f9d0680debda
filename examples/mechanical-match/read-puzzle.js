import { COLORS, GemfallError, LIMITS, levelWarnings, makePosition, parseLevel } from '@gemfall/core';
import plugin from './plugin.js';

/** @typedef {{ text: string, line: number }} Field */

export const MAX_PUZZLE_BYTES = 64 * 1024;
const MAX_POOL_HEIGHT = 100;
const HEADER_LENGTH = 7;

/** @type {(cause: string) => GemfallError} */
const fault = (cause) => new GemfallError('invalid-level', cause);

/**
 * @param {string | Uint8Array} input
 * @returns {Field[]}
 */
function splitIntoFields(input) {
  const encoding = input[0] === 0xff ? 'utf-16le' : input[0] === 0xfe ? 'utf-16be' : 'utf-8';
  const content = typeof input === 'string' ? input : new TextDecoder(encoding).decode(input);
  return content
    .replace(/\cZ$/, '')
    .split(/\r*\n|\r/)
    .flatMap((line, index) => (line.match(/[^\s,;"]+/g) ?? []).map((text) => ({ text, line: index + 1 })));
}

/** @type {(field: Field | undefined, name: string, least: number, most: number) => number} */
function readNumber(field, name, least, most) {
  if (!field) throw fault(`the file ends before ${name}`);
  const value = /^\d+$/.test(field.text) ? Number(field.text) : Number.NaN;
  if (value >= least && value <= most) return value;
  const expected = least === most ? least : `a whole number from ${least} to ${most}`;
  throw fault(`line ${field.line}: ${name} must be ${expected}, not ${JSON.stringify(field.text.slice(0, 20))}`);
}

/** @type {(fields: Field[], width: number, height: number, colors: number) => number[][]} */
function readRows(fields, width, height, colors) {
  const lines = [...new Set(fields.map(({ line }) => line))];
  if (lines.length > height)
    throw fault(`line ${lines[height]}: this is row ${height + 1}, but the height is ${height}`);
  const rows = lines.map((line) => {
    const row = fields.filter((field) => field.line === line);
    if (row.length !== width) throw fault(`line ${line}: the row has ${row.length} gems, but the width is ${width}`);
    return row.map((field, index) => readNumber(field, `gem ${index + 1}`, 1, colors));
  });
  if (rows.length < height) throw fault(`the file ends after ${rows.length} rows, but the height is ${height}`);
  return rows;
}

/**
 * Reads a puzzle file as a level that needs the plugin. Throws a GemfallError naming the line at fault.
 * @param {string | Uint8Array} input
 * @returns {import('@gemfall/core').Level}
 */
export function readPuzzle(input) {
  if (input.length > MAX_PUZZLE_BYTES) throw fault(`a puzzle file holds at most ${MAX_PUZZLE_BYTES} bytes`);
  const fields = splitIntoFields(input);
  const quota = readNumber(fields[0], 'the quota', 0, Number.MAX_SAFE_INTEGER);
  const moves = readNumber(fields[1], 'the number of swaps', 0, LIMITS.moves);
  const colors = readNumber(fields[2], 'the number of colours', 1, COLORS.length);
  const width = readNumber(fields[3], 'the width', 1, LIMITS.boardSide);
  const height = readNumber(fields[4], 'the height', 2, LIMITS.boardSide + MAX_POOL_HEIGHT);
  const leastPool = Math.max(1, height - LIMITS.boardSide);
  const poolHeight = readNumber(fields[5], 'the height of the pool', leastPool, Math.min(height - 1, MAX_POOL_HEIGHT));
  readNumber(fields[6], 'the seventh number', 0, 0);
  const rows = readRows(fields.slice(HEADER_LENGTH), width, height, colors);

  const file = {
    moves,
    rules: { preset: 'plain', maxCascades: LIMITS.maxCascades },
    refill: { source: 'pool', colors, rows: rows.slice(0, poolHeight) },
    board: rows.slice(poolHeight),
    goals: [{ type: 'score', count: quota }],
  };
  const level = parseLevel(file, { plugins: [plugin] });
  // Gemfall would clear it for no points, which may not be what the puzzle's author meant.
  const [drawnRun] = levelWarnings(level);
  if (drawnRun)
    throw fault(`the board below the pool starts with a run, at ${drawnRun.cells.map(makePosition).join(' ')}`);
  return level;
}
