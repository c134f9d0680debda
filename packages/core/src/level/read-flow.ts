import { levelFault } from './fault.js';
import { chutesOf } from './flow.js';
import { type Grid, type Level, LIMITS } from './level.js';
import { makePosition, type Position, type Swap } from './position.js';
import { readCellSet, readCells, readEnds, readEntries, refuseHoles } from './read-cells.js';
import type { CheckedLevel } from './schema.js';

/** Refuses a cell that comes up a second time in the same role. */
function claim(taken: Set<string>, place: string, at: Position, role: string): void {
  const fact = `${makePosition(at)} ${role}`;
  if (taken.has(fact)) throw levelFault(place, fact);
  taken.add(fact);
}

/** Reads the keys that say where pieces go. */
export function readFlow(
  file: CheckedLevel,
  board: Grid<string>,
): Pick<Level, 'sources' | 'exits' | 'portals' | 'belts'> {
  const sources = readCellSet('sources', file.sources, board);
  const sourceNames = new Set(sources?.map(makePosition));
  const taken = new Set<string>();
  const portals = readEntries('portals', file.portals ?? [], LIMITS.portals, (text, place): Swap => {
    const [from, to] = readEnds(text, place, board, '-', 'two cells like a3-e1');
    refuseHoles(place, board, [from, to]);
    claim(taken, place, from, 'already starts a portal');
    claim(taken, place, to, 'already ends a portal');
    if (sourceNames.has(makePosition(to))) throw levelFault(place, `it ends on ${makePosition(to)}, which is a source`);
    return { from, to };
  });
  const belts = (file.belts ?? []).map((written, index) => {
    const place = `belts[${index + 1}]`;
    const cells = readCells(place, written, board);
    if (cells.length < 2) throw levelFault(place, 'a belt needs at least 2 cells');
    for (const at of cells) claim(taken, place, at, 'is already on a belt');
    return cells;
  });
  return { sources, exits: readCellSet('exits', file.exits, board), portals, belts };
}

/** Refuses portals that close a loop, and spawners that watch a cell where nothing enters. */
export function checkFlow(level: Level): void {
  if (level.portals.length + level.spawners.length === 0) return;
  const chutes = chutesOf(level);
  // A loop has no first cell, so no chute holds it.
  const inChutes = new Set(chutes.flatMap(({ cells }) => cells.map(makePosition)));
  const looping = level.portals.map(({ from }) => inChutes.has(makePosition(from))).lastIndexOf(false);
  if (looping >= 0)
    throw levelFault(`portals[${looping + 1}]`, 'it closes a loop, in which pieces would fall for ever');
  const sources = new Set(chutes.map(({ cells, hasSource }) => hasSource && makePosition(cells[0])));
  for (const [index, { at }] of level.spawners.entries()) {
    const stray = at?.map(makePosition).find((name) => !sources.has(name));
    if (stray) throw levelFault(`spawners[${index + 1}].at`, `${stray} is not a source`);
  }
}
