import type { Area, Tile } from '@gemfall/core';
import { type CellMap, NO_CELL } from './cell-map.js';

const namesOf = (name: string): string[] => (name === 'laser' ? ['rowLaser', 'columnLaser'] : [name]);

export function givenSpecials(map: CellMap): string[] {
  const named = (tile: Tile): string[] => (tile.kind === 'special' ? [tile.special] : []);
  return [...new Set([...map.tiles, ...map.queued()].flatMap(named))];
}

/** The areas of every special and combo that may occur where no run can be longer than `longestRun`. */
export function possibleAreas(map: CellMap, given: readonly string[], longestRun: number): Area[] {
  const { specials, shapes, effects, combos } = map.level.rules;
  const earned = Object.values(specials && longestRun > 0 ? shapes : {}).flatMap(({ run = 0, reward }) =>
    reward !== null && run <= longestRun ? namesOf(reward) : [],
  );
  const names = new Set([...given, ...earned]);
  const pairs = combos.filter(({ pair }) => pair.every((part) => namesOf(part).some((name) => names.has(name))));
  return [
    ...[...names].map((name) => effects[name].area),
    ...pairs.map(({ area }) => area),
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
    if (area.board || (area.color && isGem(cell))) return centres.size > 0;
    return isWithin(rows, row, area.rows) || isWithin(columns, column, area.columns) || isInPicture(cell);
  };
}
