import { quote } from '../error.js';
import { findName, levelFault, pickName } from './fault.js';
import type { Grid, Level, Spawner } from './level.js';
import { readCellSet } from './read-cells.js';
import { readTile, type Spelling } from './rows.js';
import type { CheckedLevel } from './schema.js';
import { isLoose, makeTile, type Tile } from './tile.js';

function tileNamed(name: string, place: string, { specials, blockers }: Spelling): Tile {
  const tiles: Record<string, Tile> = { ingredient: { kind: 'ingredient' } };
  for (const blocker in blockers)
    if (blockers[blocker].symbol) tiles[blocker] = { kind: 'blocker', blocker, layers: 1 };
  for (const special in specials) tiles[special] = { kind: 'random', special };
  tiles.rainbow = { kind: 'special', special: 'rainbow', color: null };
  const names = Object.keys(tiles);
  const loose = names.filter((each) => isLoose(tiles[each], blockers));
  return tiles[findName(name, names) ?? pickName(place, 'piece', name, [...loose, '?(9)'])];
}

function readPiece(text: string, place: string, spelling: Spelling): string {
  const tile = readTile(text.trim(), spelling) ?? tileNamed(text, place, spelling);
  const piece = makeTile(tile, spelling.specials, spelling.blockers);
  const isPlainGem = piece.length === 1 && (tile.kind === 'gem' || tile.kind === 'random');
  if (isPlainGem || !isLoose(tile, spelling.blockers))
    throw levelFault(place, `${quote(text)} is not an ingredient, a loose blocker, a special or a countdown`);
  return piece;
}

export function readSpawners(
  written: CheckedLevel['spawners'] = [],
  board: Grid<string>,
  spelling: Spelling,
): Spawner[] {
  return written.map(({ piece, at, every = null, min = 0, max = null, total = null, share = 0 }, index) => {
    const place = `spawners[${index + 1}]`;
    return {
      piece: readPiece(piece, `${place}.piece`, spelling),
      at: readCellSet(`${place}.at`, at, board),
      every,
      min,
      max,
      total,
      share,
    };
  });
}

/** "Every ingredient" has no meaning where more keep coming. */
export function checkIngredientGoals({ goals, spawners }: Level): void {
  const index = goals.findIndex((goal) => goal.type === 'ingredients' && goal.count === undefined);
  if (index >= 0 && spawners.some(({ piece }) => piece === 'I'))
    throw levelFault(`goals[${index + 1}].count`, 'this key is required, since a spawner makes ingredients');
}
