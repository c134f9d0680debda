import type { LevelFile } from '../../level/make-level.js';
import { DEFAULT_COLOR_COUNT } from '../../level/parse-level.js';
import { makePosition } from '../../level/position.js';
import { same } from '../data.js';
import type { LevelFormat } from '../format.js';
import { type Header, numbersOf, readLineFile, writeLineFile } from './line-file.js';
import type { Mode } from './line-modes.js';
import { gridsOf, KIT_RULES, risingStars, type Square, squaresOf, threeStars, timeFault, type Warn } from './shared.js';

export interface LineKit {
  readonly name: string;
  readonly lines: readonly string[];
  /** By the number that `MODE` gives. */
  readonly modes: readonly Mode[];
  /** The layers of jelly, by a cell's first digit. 0 is a hole. */
  readonly floors: Readonly<Record<string, number>>;
  /** The cell or `lock`, by its second digit. */
  readonly obstacles: Readonly<Record<string, string>>;
}

/** As the kits read it: a hole has no obstacle, and neither has a floor that they do not know. */
function squareOf([floor, digit]: string, { floors, obstacles }: LineKit): Square {
  const obstacle = floor in floors ? obstacles[digit] : undefined;
  const cell = floor === '0' ? '_' : obstacle && obstacle !== 'lock' ? obstacle : '?';
  return { cell, jelly: floors[floor] ?? 0, lock: Number(obstacle === 'lock') };
}

function read(kit: LineKit, text: string, warn: Warn): LevelFile {
  const { header, rows } = readLineFile(text, kit.lines);
  const [isTimed, moves] = numbersOf(header, 'LIMIT', 2);
  if (isTimed) throw timeFault('LIMIT');
  const [mode] = numbersOf(header, 'MODE', 1);
  if (!kit.modes[mode]) throw new Error(`MODE: expected 0 to ${kit.modes.length - 1}, not ${mode}`);
  const odd = rows
    .flat()
    .find(([floor, digit]) => floor !== '0' && !(floor in kit.floors && (digit < '2' || digit in kit.obstacles)));
  if (odd) warn(`the cell ${odd} has a digit that means nothing in its place, and that the kit skips`);
  return {
    moves,
    colors: numbersOf(header, 'COLOR LIMIT', 1)[0],
    stars: risingStars(numbersOf(header, 'STARS', 3), warn),
    ...gridsOf(rows.map((cells) => cells.map((digits) => squareOf(digits, kit)))),
    ...kit.modes[mode].read(header, warn),
  };
}

function write(kit: LineKit, level: LevelFile, original?: string): string {
  const cannotHold = (what: string): Error => new Error(`the ${kit.name} format cannot hold ${what}`);
  const old = original === undefined ? undefined : readLineFile(original, kit.lines);
  const spellings = Object.keys(kit.floors).flatMap((floor) =>
    ['0', ...Object.keys(kit.obstacles)].map((digit) => floor + digit),
  );
  const rows = squaresOf(level).map((squares, row) =>
    squares.map((square, column) => {
      const digits = [old?.rows[row]?.[column] ?? '00', '00', ...spellings].find((each) =>
        same(squareOf(each, kit), square),
      );
      if (!digits) throw cannotHold(`what is at ${makePosition({ row, column })}`);
      return digits;
    }),
  );
  const oldOf = (mode: number): Header => (old?.header.MODE?.[0] === mode ? old.header : {});
  const aims = kit.modes.map((mode, number) => mode.write(level.goals ?? [], level, oldOf(number)));
  const mode = aims.findIndex(Boolean);
  const { moves, colors = DEFAULT_COLOR_COUNT } = level;
  if (mode < 0) throw cannotHold('these goals, which are those of none of its modes');
  if (moves === undefined) throw cannotHold('a level with no limit on moves');
  if (typeof colors !== 'number') throw cannotHold('colors with weights');
  const sizes = { SIZE: [rows[0].length, rows.length], LIMIT: [0, moves], 'COLOR LIMIT': [colors] };
  return writeLineFile(
    { header: { MODE: [mode], ...sizes, STARS: threeStars(level, old?.header.STARS), ...aims[mode] }, rows },
    original,
  );
}

export const lineFormat = (kit: LineKit): LevelFormat => ({
  name: kit.name,
  extension: 'txt',
  rules: KIT_RULES,
  derived: ['stars'],
  read: (text, warn) => read(kit, text, warn),
  write: (level, original) => write(kit, level, original),
});
