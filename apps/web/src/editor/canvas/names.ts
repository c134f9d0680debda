import type { Tile } from '@gemfall/core';
import { words } from '../../board/describe.js';
import type { DrawnCell } from '../draft/paint.js';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function tileName(tile: Tile): string {
  switch (tile.kind) {
    case 'gem':
      return `${tile.color} gem`;
    case 'special':
      return words.piece({ ...tile, kind: 'special' });
    case 'crate':
      return tile.layers > 1 ? `crate with ${tile.layers} layers` : 'crate';
    case 'random':
      return 'random gem';
    default:
      return tile.kind;
  }
}

export function cellName({ tile, jelly, locked }: DrawnCell): string {
  const under = jelly > 1 ? ` on ${jelly} layers of jelly` : ' on jelly';
  return `${locked ? 'locked ' : ''}${tileName(tile)}${jelly > 0 ? under : ''}`;
}
