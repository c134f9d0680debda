// What is left of a row, for goals.

import { COLUMNS, type int, type Lanes, or, read, span, splat, without, word } from '../../engine/lanes.js';
import { countCells, sumOver } from '../../engine/planes.js';
import { Setting } from '../../engine/tables.js';
import { sidesOfEdges } from '../edges/stage.js';
import { cellsOfGroup, isStanding } from '../groups/cells.js';
import { Group } from '../groups/record.js';
import { Row } from './record.js';

/** The cells of a row; for edges, the places on both their sides. */
export function cellsOfRow(row: int, x: int): Lanes {
  if (row < word(Setting.RowsEnd)) return read(word(row + Row.Plane), x);
  return or(sidesOfEdges(row, x), sidesOfEdges(row + Row.Size, x));
}

function countRecord(row: int, inLayers: boolean): int {
  let left = countCells(word(row + Row.Plane));
  for (let x: int = 0; inLayers && x < span(); x += COLUMNS)
    left += sumOver(word(row + Row.Layers), word(row + Row.LayerPlanes), x, read(word(row + Row.Plane), x));
  for (let group = word(row + Row.Groups); group < word(row + Row.GroupsEnd); group += Group.Size) {
    if (isStanding(group)) left += (inLayers ? word(word(group + Group.LayersAt)) : 1) - word(group + Group.Cells);
  }
  return left;
}

/** Its layers, or its things. A group is one thing. */
export function countRow(row: int, inLayers: boolean): int {
  return countRecord(row, inLayers) + (row < word(Setting.RowsEnd) ? 0 : countRecord(row + Row.Size, inLayers));
}

/** The cells that hold something which nothing removes. @noinline */
export function lastingCells(x: int): Lanes {
  let lasting = splat(0);
  for (let row = word(Setting.Rows); row < word(Setting.RowsEnd); row += Row.Size) {
    if (word(row + Row.IsLasting) === 0) continue;
    let cells = read(word(row + Row.Plane), x);
    for (let group = word(row + Row.Groups); group < word(row + Row.GroupsEnd); group += Group.Size) {
      if (word(group + Group.Counter) !== 0 && isStanding(group)) cells = without(cells, cellsOfGroup(group, x));
    }
    lasting = or(lasting, cells);
  }
  return lasting;
}
