import { type Group, type Layered, makePosition, type Position, type Rules, type Tile } from '@gemfall/core';
import { capitalised, words } from '../../board/describe.js';
import { type DrawnCell, positionsOf } from '../draft/cells.js';
import type { Draft } from '../draft/draft.js';
import { isWithin } from '../draft/groups.js';

export const blockerName = (blocker: Layered): string =>
  words.piece({ kind: 'blocker', color: null, special: null, blocker });

export const specialName = (special: string): string => words.piece({ kind: 'special', color: null, special });

/** A table's names as the options of a menu. */
export const optionsOf = (names: readonly string[], nameOf: (name: string) => string): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, capitalised(nameOf(name))]));

export const blockerOptions = (names: readonly string[]): Record<string, string> =>
  optionsOf(names, (name) => blockerName({ name, layers: 1 }));

export const specialOptions = ({ effects }: Rules): Record<string, string> => ({
  laser: 'Either laser',
  ...optionsOf(Object.keys(effects), specialName),
});

export function tileName(tile: Tile): string {
  if (tile.kind === 'blocker') return blockerName({ name: tile.blocker, layers: tile.layers });
  if (tile.kind === 'ingredient') return words.piece({ kind: tile.kind, color: null, special: null });
  if (tile.kind !== 'gem' && tile.kind !== 'special' && tile.kind !== 'random') return tile.kind;
  const color = tile.kind === 'random' ? 'random' : tile.color;
  const special = 'special' in tile && tile.special && specialName(tile.special);
  const countdown = 'countdown' in tile && `countdown at ${tile.countdown}`;
  return [color, special || countdown || 'gem'].filter(Boolean).join(' ');
}

export const groupName = ({ blocker: name, from, to }: Group): string =>
  `${blockerName({ name, layers: 1 })} ${makePosition(from)}:${makePosition(to)}`;

export function cellName({ tile, stack, jelly, painted }: DrawnCell): string {
  const parts = [
    tileName(tile),
    ...stack.map((layered) => `under ${blockerName(layered)}`),
    jelly > 0 && `on ${blockerName({ name: 'jelly', layers: jelly })}`,
    painted && 'on paint',
  ];
  return parts.filter(Boolean).join(', ');
}

/** What is built into each cell, in words, by the cell's name. */
export function fittingNames(draft: Draft): Map<string, string[]> {
  const { portals, walls, edges, groups, belts, sources, exits } = draft;
  const names = new Map<string, string[]>();
  const add = (at: Position, text: string, other?: Position): void => {
    const name = makePosition(at);
    names.set(name, [...(names.get(name) ?? []), other ? `${text} ${makePosition(other)}` : text]);
  };
  for (const at of sources ?? []) add(at, 'source');
  for (const at of exits ?? []) add(at, 'exit');
  for (const { from, to } of portals) {
    add(from, 'portal to', to);
    add(to, 'portal from', from);
  }
  for (const { from, to } of walls) {
    add(from, 'wall toward', to);
    add(to, 'wall toward', from);
  }
  for (const { from, to, blocker: name, layers } of edges) {
    add(from, `${blockerName({ name, layers })} toward`, to);
    add(to, `${blockerName({ name, layers })} toward`, from);
  }
  for (const group of groups)
    for (const at of positionsOf(draft).flat()) if (isWithin(group, at)) add(at, `part of ${groupName(group)}`);
  for (const belt of belts)
    for (const [index, at] of belt.entries()) add(at, 'belt to', belt[(index + 1) % belt.length]);
  return names;
}
