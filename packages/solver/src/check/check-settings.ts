// Numbers that are each valid, but together cannot be what the designer meant.
import type { Thing } from '@gemfall/core';
import type { CellMap } from './cell-map.js';
import { usableWays } from './contents.js';
import { type Finding, findingAt } from './finding.js';
import type { Reach } from './reach.js';
import type { Routes } from './routes.js';

function checkPar(map: CellMap): Finding[] {
  const { par, moves } = map.level;
  if (par === null || moves === null || par <= moves) return [];
  const text = `the par of ${par} is above the move limit of ${moves}, so every win beats it`;
  return [findingAt(map, [], 'par-over-limit', false, text)];
}

function checkSpawners({ map, inlets }: Routes): Finding[] {
  const active = new Set(inlets.flatMap(({ spawners }) => spawners));
  return map.level.spawners.flatMap((spawner, index) => {
    const { at, min, max } = spawner;
    const warn = (code: Finding['code'], text: string): Finding[] => [
      findingAt(map, at?.map((each) => map.cellOf(each)) ?? [], code, false, `spawner ${index + 1} ${text}`),
    ];
    if (!active.has(spawner))
      return warn(
        'idle-spawner',
        'never gives; it needs every, min or share, limits above 0, and a source that gives gems',
      );
    return max !== null && min > max
      ? warn('min-over-max', `never reaches its min of ${min}, as its max is ${max}`)
      : [];
  });
}

/** The sources by which such a thing may enter. */
function inletsOf({ map, inlets }: Routes, passes: (thing: Thing) => boolean): number[] {
  return inlets
    .filter(({ queue, spawners }) => [...queue, ...spawners.map(({ piece }) => map.parse(piece))].some(passes))
    .map(({ cell }) => cell);
}

/** Those that are drawn are found by their cells. */
function checkEnteringBlockers(routes: Routes): Finding[] {
  return Object.entries(routes.map.level.rules.blockers).flatMap(([name, row]) => {
    if (row.hitBy.length === 0 || usableWays(row).length > 0) return [];
    const cells = inletsOf(routes, (tile) => tile.kind === 'blocker' && tile.blocker === name);
    const text = `only a run can hit the ${name}, which has no colour and so is never in one; it may enter at`;
    return cells.length > 0 ? [findingAt(routes.map, cells, 'unreachable-blocker', false, text)] : [];
  });
}

/** A countdown drops at the end of the move that brings it. */
function checkCountdowns({ map, routes, reactions }: Reach): Finding[] {
  const isInstant = (thing: Thing): boolean => 'countdown' in thing && thing.countdown === 1;
  const warn = (cells: number[], origin: string): Finding => {
    const text = `a countdown of 1 runs out in the move that brings it, before the player can act; ${origin}`;
    return findingAt(map, cells, 'instant-countdown', false, text);
  };
  const inlets = inletsOf(routes, isInstant);
  return [
    ...(inlets.length > 0 ? [warn(inlets, 'one may enter at')] : []),
    ...[...reactions]
      .filter(({ things }) => things.some(isInstant))
      .map(({ actor }) => warn([], `the ${actor} makes one`)),
  ];
}

export function checkSettings(reach: Reach): Finding[] {
  const { map, routes } = reach;
  return [...checkPar(map), ...checkSpawners(routes), ...checkEnteringBlockers(routes), ...checkCountdowns(reach)];
}
