import { cellOf } from '../../compile/cells.js';
import type { Tables } from '../../compile/tables.js';
import { Cell } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import type { Flow } from '../../level/flow.js';
import type { Level } from '../../level/level.js';

/** For the guess at a goal's distance. From a chute with no exit, an ingredient has to be moved sideways as well. */
export function measureWaysOut(tables: Tables, level: Level, flow: Flow): void {
  const exits = new Set(flow.exits.map(cellOf));
  const ways: number[] = new Array(level.width * Cell.Right).fill(0);
  for (const { cells } of flow.chutes) {
    let way = 0;
    for (const at of cells.toReversed()) {
      way = exits.has(cellOf(at)) ? 1 : way && way + 1;
      ways[cellOf(at)] = way;
    }
  }
  const served = flow.chutes.flatMap(({ cells }) => cells).filter((at) => ways[cellOf(at)] > 0);
  const longest = Math.max(level.height, ...ways);
  for (const at of flow.chutes.flatMap(({ cells }) => cells).filter((each) => ways[cellOf(each)] === 0)) {
    const detours = served.map(
      (to) => ways[cellOf(to)] + 3 * Math.abs(to.column - at.column) + 2 * Math.abs(to.row - at.row),
    );
    ways[cellOf(at)] = Math.min(2 * longest, ...detours);
  }
  tables.set(Setting.WaysOut, tables.addRecord(ways));
  tables.set(Setting.LongestWayOut, longest);
}
