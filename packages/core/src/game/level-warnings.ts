import { openLevel } from '../kernel/actions.js';
import { describeRows } from '../kernel/display/cells.js';
import type { LevelRunner } from '../kernel/level-runner.js';
import { coversOf, drawnMatches, tileIn, tilesOf } from '../level/drawing.js';
import { positionsOf, valueAt } from '../level/grid.js';
import type { Level } from '../level/level.js';
import { makePosition, type Position } from '../level/position.js';
import { requireParsed } from '../level/require-parsed.js';
import { isLoose, type Tile } from '../level/tile.js';
import type { LevelWarning } from '../level/warning.js';

const MOST_CELLS_NAMED = 26;
/** On one deal, a gem's place may be taken by its like. */
const OTHER_DEALS = [1, 2, 3, 4];

function nameCells(cells: readonly Position[]): string {
  const more = cells.length > MOST_CELLS_NAMED ? ` and ${cells.length - MOST_CELLS_NAMED} more` : '';
  return cells.slice(0, MOST_CELLS_NAMED).map(makePosition).join(' ') + more;
}

/** The empty cells that a drawn piece falls into. `opening` is the board once it has settled. */
function filledGaps(level: Level, tiles: readonly Tile[][], opening: readonly string[][]): Position[] {
  const covers = coversOf(level);
  const isUnderPiece = ({ row, column }: Position): boolean => {
    let above = row - 1;
    while (above >= 0 && /^(empty|hole)$/.test(tiles[above][column].kind)) above--;
    return above >= 0 && isLoose(tiles[above][column], level.rules.blockers) && !covers[above][column];
  };
  return tiles
    .flatMap((cells, row) => cells.map((_, column) => ({ row, column })))
    .filter(({ row, column }) => tiles[row][column].kind === 'empty' && opening[row][column] !== '.')
    .filter(isUnderPiece);
}

/** Whether a cell of the opening shows what was drawn there, with any colour for a `?`. */
function isAsDrawn({ kind, ...parts }: Tile, dealt: Tile): boolean {
  if (kind === 'empty') return true;
  const shown: Record<string, unknown> = { ...dealt };
  return (
    (kind === 'random' || kind === shown.kind) && Object.entries(parts).every(([key, part]) => shown[key] === part)
  );
}

const cellsOf = (runner: LevelRunner): string[][] => describeRows(runner).map((row) => row.split(' '));

/** The drawn pieces that slide, pass through a portal or leave by an exit. */
function movedPieces(level: Level, tiles: readonly Tile[][], opening: string[][]): Position[] {
  const openings = [opening];
  const hasGems = tiles.flat().some(({ kind }) => kind === 'gem');
  const isFilled = positionsOf(tiles).some(
    (at) => valueAt(tiles, at)?.kind === 'empty' && valueAt(opening, at) !== '.',
  );
  for (const seed of hasGems && isFilled ? OTHER_DEALS : []) {
    const runner = openLevel({ ...level, seed });
    if (!runner.readTurn().shuffled) openings.push(cellsOf(runner));
  }
  return positionsOf(tiles).filter(({ row, column }) =>
    openings.some((cells) => !isAsDrawn(tiles[row][column], tileIn(level, cells[row][column]))),
  );
}

/** What a front end should tell the author about a level that is valid but does not start as drawn. */
export function levelWarnings(level: Level): LevelWarning[] {
  requireParsed(level);
  const tiles = tilesOf(level);
  const warnings: LevelWarning[] = [];
  const run = drawnMatches(level);
  if (run.length > 0) {
    const message = `a run is drawn at ${nameCells(run)}; runs are resolved before move 1, for no score`;
    warnings.push({ code: 'drawn-run', message, cells: run });
  }
  // A board that is all dealt has no drawing to lose.
  if (!tiles.flat().some(({ kind }) => kind === 'gem' || kind === 'empty' || kind === 'ingredient')) return warnings;

  const runner = openLevel(level);
  if (runner.readTurn().shuffled) {
    const message = 'the board has no move, so it is shuffled before move 1';
    warnings.push({ code: 'shuffled-opening', message, cells: [] });
  }
  const opening = cellsOf(runner);
  const gaps = filledGaps(level, tiles, opening);
  if (gaps.length > 0) {
    const message = `pieces fall into the empty cells at ${nameCells(gaps)} before move 1; 0 means empty, so if it is a colour, map it with a legend`;
    warnings.push({ code: 'drawn-gap', message, cells: gaps });
  }
  // Any of those says already why the board does not start as drawn.
  const moved = warnings.length === 0 ? movedPieces(level, tiles, opening) : [];
  if (moved.length > 0) {
    const message = `the board settles before move 1, and the pieces drawn at ${nameCells(moved)} do not stay there`;
    warnings.push({ code: 'drawn-slide', message, cells: moved });
  }
  return warnings;
}
