import type { Area, Rules } from '@gemfall/core';
import { type CellMap, NO_CELL } from './cell-map.js';

/** The specials that a name stands for in a reward, a combo or a goal. */
export function specialsNamed(name: string, { effects }: Rules): string[] {
  return Object.hasOwn(effects, name) ? [name] : ['rowLaser', 'columnLaser'];
}

/** The areas of these specials, and of every combo that they can make. */
export function possibleAreas(rules: Rules, names: ReadonlySet<string>): Area[] {
  const isPossible = (part: string): boolean => specialsNamed(part, rules).some((name) => names.has(name));
  return [
    ...[...names].map((name) => rules.effects[name].area),
    ...rules.combos.filter(({ pair }) => pair.every(isPossible)).map(({ area }) => area),
    // Swapping a rainbow hits a colour whatever its own area has been changed to.
    ...(names.has('rainbow') ? [{ color: 'own' as const }] : []),
  ];
}

/** Whether an area, centred on any of `centres`, hits a cell. `isGem` tells which cells a colour blast can find. */
export function blastTest(
  map: CellMap,
  area: Area,
  centres: ReadonlySet<number>,
  isGem: (cell: number) => boolean,
): (cell: number) => boolean {
  const positions = [...centres].map((centre) => map.positionOf(centre));
  const rows = [...new Set(positions.map(({ row }) => row))];
  const columns = [...new Set(positions.map(({ column }) => column))];
  const isWithin = (lines: number[], line: number, width = 0): boolean =>
    lines.some((other) => 2 * Math.abs(other - line) < width);
  const isInPicture = (cell: number): boolean =>
    (area.cells ?? []).some((marks, down, picture) =>
      [...marks].some((mark, right) => {
        const centre =
          mark === '#' ? map.step(cell, (marks.length >> 1) - right, (picture.length >> 1) - down) : NO_CELL;
        return centres.has(centre);
      }),
    );
  return (cell) => {
    const { row, column } = map.positionOf(cell);
    if (area.board || area.seeks || (area.color && isGem(cell))) return centres.size > 0;
    return isWithin(rows, row, area.rows) || isWithin(columns, column, area.columns) || isInPicture(cell);
  };
}
