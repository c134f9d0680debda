import {
  type BlockerRow,
  blockersHeld,
  type Color,
  type Level,
  type Opener,
  type Position,
  type Tile,
} from '@gemfall/core';
import { cellsOfGroup } from '@gemfall/core/internal';

/** One blocker, cover, coat, edge or group of the drawing. */
export interface Drawn {
  readonly name: string;
  readonly row: BlockerRow;
  readonly layers: number;
  /** By number. An edge has its two places, of which one may be a hole. */
  readonly cells: readonly number[];
  readonly opensBy?: Opener;
  readonly isGroup?: true;
  /** The colours of a group's layers. */
  readonly colors?: readonly Color[];
}

/** In table order, which for covers is from the bottom up. */
export function drawnObstacles(level: Level, tiles: readonly Tile[]): Drawn[] {
  const cellOf = ({ row, column }: Position): number => row * level.width + column;
  return blockersHeld(level).flatMap((name) => {
    const row = level.rules.blockers[name];
    const common = { name, row, opensBy: row.opensBy };
    const groups = level.groups
      .filter(({ blocker }) => blocker === name)
      .map((group): Drawn => {
        const { layers, colors, opensBy } = group;
        const cells = cellsOfGroup(group).map(cellOf);
        return {
          name,
          row,
          layers,
          cells,
          isGroup: true,
          colors: colors ?? undefined,
          opensBy: opensBy ?? row.opensBy,
        };
      });
    const edges = level.edges
      .filter(({ blocker }) => blocker === name)
      .map(({ from, to, layers }) => ({ ...common, layers, cells: [cellOf(from), cellOf(to)] }));
    const grouped = new Set(groups.flatMap(({ cells }) => cells));
    const layersByCell = Object.hasOwn(level.covers, name)
      ? level.covers[name].flat()
      : tiles.map((tile) => (tile.kind === 'blocker' && tile.blocker === name ? tile.layers : 0));
    const singles = layersByCell.flatMap((layers, cell) =>
      layers > 0 && !grouped.has(cell) ? { ...common, layers, cells: [cell] } : [],
    );
    return [...groups, ...edges, ...singles];
  });
}
