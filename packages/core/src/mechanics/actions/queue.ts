// The things that are to act, in order. Those that fire are read again in the next round.

import { bitsBetween, cellAt, columnOf, has, rowOf } from '../../engine/cells.js';
import {
  and,
  COLUMNS,
  highestBit,
  inColumns,
  type int,
  listCells,
  read,
  setWord,
  span,
  splat,
  truncate,
  word,
  write,
} from '../../engine/lanes.js';
import { Work } from '../../engine/scratch.js';
import { Cell, Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { Group } from '../groups/record.js';
import { Act, Actor } from './record.js';

let end: int = Work.Acts;

export function actsEnd(): int {
  return end;
}

export function forgetActs(): void {
  end = Work.Acts;
}

/** `number` is a place in the list of Actors. `cell` is the first of `group`, unless that is 0. */
export function queueAct(number: int, cell: int, group: int, isBroken: boolean): void {
  const index: int = group === 0 ? 0 : 1 + truncate((group - word(Setting.Groups)) / Group.Size);
  const place = (rowOf(cell) << Act.RowShift) | (columnOf(cell) << Act.ColumnShift) | index;
  const act = (number << Act.ActorShift) | place | (isBroken ? Act.IsBroken : 0);
  let at = end++;
  for (; at > Work.Acts && word(at - 1) > act; at--) setWord(at, word(at - 1));
  setWord(at, act);
}

/** Queues the things in a plane's cells. Those that are no longer in the `standing` plane are broken. @noinline */
export function queueCells(number: int, plane: int, standing: int): void {
  const last = listCells(plane, 0, Work.Cells);
  for (let at: int = Work.Cells; at < last; at++) queueAct(number, word(at), 0, !has(standing, word(at)));
}

export function actorOf(act: int): int {
  return word(Setting.Actors) + (act >> Act.ActorShift) * Actor.Size;
}

export function firstCellOfAct(act: int): int {
  return cellAt((act >> Act.ColumnShift) & Cell.RowMask, (act >> Act.RowShift) & Cell.RowMask);
}

/** Where the deeds of a round end. They start with the actor's OnHit. */
export function deedsEnd(act: int): int {
  return word(actorOf(act) + ((act & Act.IsBroken) !== 0 ? Actor.OnIdle : Actor.OnBreak));
}

/** Leaves in a plane the cells where an actor stood, and those up to `within` columns and rows from them. */
export function markAround(plane: int, act: int, within: int): void {
  const first = firstCellOfAct(act);
  const index = act & Act.GroupMask;
  const group = word(Setting.Groups) + (index - 1) * Group.Size;
  const right = index === 0 ? columnOf(first) : highestBit(word(group + Group.Columns));
  const bottom = index === 0 ? rowOf(first) : highestBit(word(group + Group.Rows));
  const columns = bitsBetween(columnOf(first) - within, right + within);
  const rows = splat(bitsBetween(rowOf(first) - within, bottom + within));
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(plane, x, and(and(rows, inColumns(columns >> x)), read(Plane.Cells, x)));
}
