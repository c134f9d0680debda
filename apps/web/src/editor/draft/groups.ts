// A group is one object: whatever takes one of its cells takes it all.
import { CATALOGUE, type Group, type Position, type Swap, type UsualGroup } from '@gemfall/core';
import {
  BARE_CELL,
  cellsOf,
  type DrawnCell,
  isCell,
  isPlace,
  isSame,
  positionsOf,
  withCells,
  withLayer,
} from './cells.js';
import type { Draft } from './draft.js';

export const isWithin = ({ from, to }: Swap, { row, column }: Position): boolean =>
  row >= from.row && row <= to.row && column >= from.column && column <= to.column;

const cellsIn = (draft: Draft, corners: Swap): Position[] =>
  positionsOf(draft)
    .flat()
    .filter((at) => isWithin(corners, at));

export const usualGroup = (name: string): UsualGroup | undefined =>
  Object.hasOwn(CATALOGUE.groups, name) ? CATALOGUE.groups[name] : undefined;

export const cornersOf = ({ from, to }: Swap): Swap => ({
  from: { row: Math.min(from.row, to.row), column: Math.min(from.column, to.column) },
  to: { row: Math.max(from.row, to.row), column: Math.max(from.column, to.column) },
});

function holdsOneLayer({ tile, stack }: DrawnCell, blocker: string): boolean {
  const own = tile.kind === 'blocker' ? [{ name: tile.blocker, layers: tile.layers }] : [];
  return [...own, ...stack].some(({ name, layers }) => name === blocker && layers === 1);
}

function withoutGroups(draft: Draft, gone: readonly Group[]): Draft {
  if (gone.length === 0) return draft;
  const cells = cellsOf(draft);
  for (const group of gone)
    for (const { row, column } of cellsIn(draft, group)) {
      const cell = cells[row][column];
      if (!holdsOneLayer(cell, group.blocker)) continue;
      const isCover = draft.rules.blockers[group.blocker].place === 'cover';
      cells[row][column] = isCover ? withLayer(cell, group.blocker, 0) : { ...cell, tile: BARE_CELL.tile };
    }
  return { ...withCells(draft, cells), groups: draft.groups.filter((group) => !gone.includes(group)) };
}

export const withoutGroup = (draft: Draft, index: number): Draft => withoutGroups(draft, [draft.groups[index]]);

export const withoutGroupsAt = (draft: Draft, positions: readonly Position[]): Draft =>
  withoutGroups(
    draft,
    draft.groups.filter((group) => positions.some((at) => isWithin(group, at))),
  );

/** Drops the groups that have been painted over, or cut by the board's edge. */
export function fitGroups(draft: Draft): Draft {
  if (draft.groups.length === 0) return draft;
  const cells = cellsOf(draft);
  const isWhole = (group: Group): boolean =>
    isPlace(draft, group.to) &&
    cellsIn(draft, group).every(({ row, column }) => holdsOneLayer(cells[row][column], group.blocker));
  return withoutGroups(
    draft,
    draft.groups.filter((group) => !isWhole(group)),
  );
}

/** The rectangle between two cells. One cell alone stands for the row's usual size, moved in to fit the board. */
export function rectangleOf(draft: Draft, blocker: string, ends: Swap): Swap {
  const usual = usualGroup(blocker);
  if (!usual || !isSame(ends.from, ends.to)) return cornersOf(ends);
  const to = {
    row: Math.min(draft.height, ends.from.row + usual.height) - 1,
    column: Math.min(draft.width, ends.from.column + usual.width) - 1,
  };
  return {
    from: { row: Math.max(0, to.row - usual.height + 1), column: Math.max(0, to.column - usual.width + 1) },
    to,
  };
}

/** It replaces the groups of its own row that it overlaps, and a fixed one replaces any other fixed one. */
export function withGroup(draft: Draft, blocker: string, corners: Swap): Draft {
  const covered = cellsIn(draft, corners);
  if (!covered.every((at) => isCell(draft, at))) throw new RangeError('a group cannot lie on a hole');
  const { place, hitBy, opensBy } = draft.rules.blockers[blocker];
  const cleared = withoutGroups(
    draft,
    draft.groups.filter((group) => group.blocker === blocker && covered.some((at) => isWithin(group, at))),
  );
  const cells = cellsOf(cleared);
  for (const { row, column } of covered) {
    const cell = cells[row][column];
    const filled = cell.tile.kind === 'empty' ? { ...cell, tile: BARE_CELL.tile } : cell;
    cells[row][column] =
      place === 'cover' ? withLayer(filled, blocker, 1) : { ...cell, tile: { kind: 'blocker', blocker, layers: 1 } };
  }
  const usual = usualGroup(blocker);
  const group: Group = {
    blocker,
    ...corners,
    layers: usual?.layers ?? usual?.colors?.length ?? covered.length,
    colors: usual?.colors ?? null,
    opensBy: (hitBy.length === 0 && !opensBy && usual?.opensBy) || null,
  };
  return fitGroups({ ...withCells(cleared, cells), groups: [...cleared.groups, group] });
}
