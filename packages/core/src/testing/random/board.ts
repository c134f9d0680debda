import { LETTERS } from '../naive/board.js';
import type { NaiveLevel } from '../naive/level.js';
import { layered, ownSymbols, rowsOf } from './obstacles.js';
import { type Draw, MODERN_MECHANICS, OBSTACLE_MECHANICS } from './recipe.js';

/** Anything that may wait in a queue. */
export function drawPiece(draw: Draw, letters: readonly string[]): string {
  const { dice } = draw;
  if (draw.sometimes('ingredients', 0.06)) return 'I';
  if (draw.sometimes('barrels', 0.05)) return layered(draw, 'D');
  if (draw.sometimes('shields', 0.05)) return layered(draw, 'H');
  if (draw.sometimes('countdowns', 0.04)) return `${dice.pick(letters)}(${dice.pick([2, 4, 6, 9, 12, 99])})`;
  if (draw.sometimes('propellers', 0.08)) return draw.special(dice.pick(letters), '^');
  if (draw.sometimes('ownSeekers', 0.05)) return `${dice.pick(letters)}%`;
  const [symbols, rows] = [ownSymbols(draw), rowsOf(draw, 'loose')];
  if (symbols.length > 0 && dice.chance(0.1)) return draw.special(dice.pick(letters), dice.pick(symbols));
  if (rows.length > 0 && dice.chance(0.04)) return layered(draw, dice.pick(rows));
  const power = draw.sometimes('drawnSpecials', 0.12) ? dice.pick('-|++**') : '';
  return power === '*' ? power : power ? draw.special(dice.pick(letters), power) : dice.pick(letters);
}

function drawCell(draw: Draw, letters: readonly string[]): string {
  if (draw.sometimes('holes', 0.1)) return '_';
  if (draw.sometimes('gaps', 0.08)) return '.';
  if (draw.sometimes('stones', 0.05)) return 'S';
  if (draw.sometimes('crates', 0.08)) return layered(draw, 'X');
  if (draw.sometimes('moss', 0.04)) return layered(draw, 'M');
  if (draw.sometimes('nests', 0.02)) return 'N';
  if (draw.sometimes('ownBlockers', 0.06)) return layered(draw, draw.dice.pick('AEF'));
  const rows = rowsOf(draw, 'fixed');
  if (rows.length > 0 && draw.dice.chance(0.07)) return layered(draw, draw.dice.pick(rows));
  return drawPiece(draw, letters);
}

/** Only a level of plain classic pieces may be drawn with matches. */
export function drawBoard(draw: Draw): string[][] {
  const { width, height } = draw.recipe;
  const isDelicate = draw.has('drawnSpecials', 'crates', 'locks', 'jelly', ...MODERN_MECHANICS, ...OBSTACLE_MECHANICS);
  const allowsRuns = !isDelicate && draw.dice.chance(0.2);
  const board: string[][] = Array.from({ length: height }, () => []);
  const steps = Array.from({ length: draw.minRun - 1 }, (_, index) => index + 1);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const endsMatch = (letter: string): boolean => {
        const isSame = (up: number, left: number): boolean => board[row - up]?.[column - left]?.[0] === letter;
        const endsSquare = draw.has('propellers') && isSame(0, 1) && isSame(1, 0) && isSame(1, 1);
        return endsSquare || steps.every((step) => isSame(0, step)) || steps.every((step) => isSame(step, 0));
      };
      const letters = draw.letters.filter((letter) => allowsRuns || !endsMatch(letter));
      const spare = [...LETTERS].filter((letter) => !endsMatch(letter));
      board[row].push(drawCell(draw, letters.length > 0 ? letters : spare));
    }
  }
  return board;
}

type Layers = Pick<NaiveLevel, 'jelly' | 'locks' | 'covers' | 'paint'>;

export function drawLayers(draw: Draw, board: NaiveLevel['board']): Layers {
  const { dice } = draw;
  const layer = (amountOf: (text: string, row: number, column: number) => number | boolean): number[][] =>
    board.map((texts, row) => texts.map((text, column) => (text === '_' ? 0 : Number(amountOf(text, row, column)))));
  const jelly = draw.has('jelly') && layer(() => dice.pick([0, 0, 0, 0, 1, 1, 2, dice.below(10)]));
  const takesLock = (text: string): boolean =>
    draw.has(...MODERN_MECHANICS) ? text !== '.' : `${LETTERS}*`.includes(text[0]);
  const locks = layer((text) => takesLock(text) && draw.sometimes('locks', 0.1));

  const names = draw.offered({ ice: ['ice'], ownBlockers: ['fog', 'blueWrap'] });
  const isCovered = (text: string, row: number, column: number): boolean =>
    text !== '.' && !locks[row][column] && (draw.sometimes('ice', 0.08) || draw.sometimes('ownBlockers', 0.06));
  const coverNumbers = layer((...cell) => isCovered(...cell) && 1 + dice.below(names.length));
  const covers = names.map((name, index) => [
    name,
    layer((_, row, column) => coverNumbers[row][column] === index + 1 && dice.pick([1, 1, 1, 2, 3, 9])),
  ]);
  const paintedShare = draw.has('paint') ? dice.pick([0.1, 0.4, 0.95]) : 0;
  return {
    ...(jelly && { jelly }),
    ...(draw.has('locks') && { locks }),
    ...(names.length > 0 && { covers: Object.fromEntries(covers) }),
    ...(paintedShare > 0 && { paint: layer(() => dice.chance(paintedShare)) }),
  };
}
