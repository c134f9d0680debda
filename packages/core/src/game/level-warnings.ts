import { openLevel } from '../kernel/actions.js';
import { describeRows } from '../kernel/display/cells.js';
import { coversOf, drawnMatches, tilesOf } from '../level/drawing.js';
import type { Level } from '../level/level.js';
import { makePosition, type Position } from '../level/position.js';
import { requireParsed } from '../level/require-parsed.js';
import { isLoose, type Tile } from '../level/tile.js';
import type { LevelWarning } from '../level/warning.js';

const MOST_CELLS_NAMED = 26;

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
  if (!tiles.flat().some(({ kind }) => kind === 'gem' || kind === 'empty')) return warnings;

  const runner = openLevel(level);
  if (runner.readTurn().shuffled) {
    const message = 'the board has no move, so it is shuffled before move 1';
    warnings.push({ code: 'shuffled-opening', message, cells: [] });
  }
  const gaps = filledGaps(
    level,
    tiles,
    describeRows(runner).map((row) => row.split(' ')),
  );
  if (gaps.length > 0) {
    const message = `pieces fall into the empty cells at ${nameCells(gaps)} before move 1; 0 means empty, so if it is a colour, map it with a legend`;
    warnings.push({ code: 'drawn-gap', message, cells: gaps });
  }
  return warnings;
}
