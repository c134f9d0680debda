import { orientations } from '../rules/picture.js';
import { levelFault } from './fault.js';
import { mapGrid, positionsOf, valueAt } from './grid.js';
import type { Level } from './level.js';
import { makePosition, type Position } from './position.js';
import { requireParsed } from './require-parsed.js';
import { type Layered, type PieceParts, parseTile, type Tile } from './tile.js';
import { usesModernRules } from './uses-modern.js';

export const tileIn = ({ rules }: Level, text: string): Tile => parseTile(text, rules.effects, rules.blockers) as Tile;

export function tilesOf(level: Level): Tile[][] {
  requireParsed(level);
  return mapGrid(level.board, (text) => tileIn(level, text));
}

/** The covers that are written for a cell, each with the key that has it. */
function coversAt({ covers }: Level, at: Position): [key: string, cover: Layered][] {
  const found: [string, Layered][] = [];
  for (const name in covers) {
    const layers = valueAt(covers[name], at);
    if (layers) found.push([`covers.${name}`, { name, layers }]);
  }
  return found;
}

export const coverAt = (level: Level, at: Position): Layered | null => coversAt(level, at)[0]?.[1] ?? null;

/** The cover on each cell. */
export function coversOf(level: Level): (Layered | null)[][] {
  requireParsed(level);
  return mapGrid(level.board, (_, at) => coverAt(level, at));
}

/** The cells of runs and shapes that the drawing itself holds, in reading order. */
export function drawnMatches(level: Level): Position[] {
  const colors = mapGrid(level.board, (text, at) => {
    const cover = coverAt(level, at);
    return cover && level.rules.blockers[cover.name].hides ? null : (tileIn(level, text) as PieceParts).color;
  });
  const pictures = [
    ['#'.repeat(level.rules.minRun)],
    ...Object.values(level.rules.shapes).flatMap(({ cells }) => (cells ? [cells] : [])),
  ];
  const positions = positionsOf(colors);
  const matched = new Set<number>();
  for (const offsets of pictures.flatMap(orientations)) {
    for (const { row, column } of positions) {
      const color = colors[row + offsets[0][1]]?.[column + offsets[0][0]];
      if (!color || offsets.some(([right, down]) => colors[row + down]?.[column + right] !== color)) continue;
      for (const [right, down] of offsets) matched.add((row + down) * level.width + column + right);
    }
  }
  return positions.filter((_, index) => matched.has(index));
}

const nameCells = (cells: readonly Position[]): string => cells.map(makePosition).join(' ');

export function checkLayers(level: Level): void {
  for (const at of positionsOf(level.board)) {
    const cell = valueAt(level.board, at);
    for (const key of ['jelly', 'paint'] as const)
      if (cell === '_' && valueAt(level[key], at)) throw levelFault({ key, ...at }, `a hole cannot have ${key}`);
    const [first, second] = coversAt(level, at).map(([key]) => key);
    if (second) throw levelFault({ key: second, ...at }, `a cell takes one cover, and ${first} has one here`);
  }
}

/** Refuses layers on cells that cannot hold them, and runs whose resolving would change what the designer placed. */
export function checkDrawing(level: Level): void {
  checkLayers(level);
  const matched = drawnMatches(level);
  if (matched.length === 0) return;
  const isDelicate =
    [level.jelly, level.covers.lock].some((grid) => grid?.flat().some(Boolean)) ||
    level.board.flat().some((text) => text[0] === 'X' || tileIn(level, text).kind === 'special');
  const reason = isDelicate ? 'jelly, locks, crates or specials' : usesModernRules(level) && 'modern mechanics';
  if (reason)
    throw levelFault('board', `a run is drawn at ${nameCells(matched)}; a level with ${reason} must start without one`);
}
