// Changes to what is built into a board: portals, walls, edges, belts, sources and exits.
import { flowOf, type Layered, makeMove, makePosition, type Position, type Swap } from '@gemfall/core';
import { holds, isCell, isPlace, isSame, touches } from './cells.js';
import { type Draft, ifChanged } from './draft.js';
import { cornersOf, fitGroups } from './groups.js';

export type Marks = 'sources' | 'exits';

/** The sources or exits in effect, whether the draft lists them or leaves them to the default. */
export function markedCells(draft: Draft, marks: Marks): readonly Position[] {
  const { chutes, exits } = flowOf(draft);
  return marks === 'exits' ? exits : chutes.flatMap(({ cells, hasSource }) => (hasSource ? [cells[0]] : []));
}

/** A spawner stops watching a cell that is no longer a source. */
export function fitSpawners(draft: Draft): Draft {
  if (draft.spawners.every(({ at }) => at === null)) return draft;
  const sources = markedCells(draft, 'sources');
  const spawners = draft.spawners.map((spawner) => ({
    ...spawner,
    at: spawner.at?.filter((at) => holds(sources, at)) ?? null,
  }));
  return { ...draft, spawners };
}

const beltsWithout = ({ belts }: Draft, isGone: (at: Position) => boolean): Draft['belts'] =>
  belts.map((belt) => belt.filter((at) => !isGone(at))).filter(({ length }) => length > 1);

const canHoldWall = (draft: Draft, { from, to }: Swap): boolean =>
  isPlace(draft, from) && isPlace(draft, to) && (isCell(draft, from) || isCell(draft, to));

/** Losing one portal can let pieces fall on to another that leads back up. A loop's cells are in no chute. */
function withoutLoops(draft: Draft): Draft {
  if (draft.portals.length === 0) return draft;
  const inChutes = new Set(flowOf(draft).chutes.flatMap(({ cells }) => cells.map(makePosition)));
  const looping = draft.portals.findLastIndex(({ from }) => !inChutes.has(makePosition(from)));
  return looping < 0 ? draft : withoutLoops({ ...draft, portals: draft.portals.toSpliced(looping, 1) });
}

/** Drops whatever stood on a cell that has become a hole or left the board. */
export function fitToOutline(draft: Draft): Draft {
  const isLeft = (at: Position): boolean => isCell(draft, at);
  const fitted = {
    ...draft,
    sources: draft.sources?.filter(isLeft) ?? null,
    exits: draft.exits?.filter(isLeft) ?? null,
    portals: draft.portals.filter(({ from, to }) => isLeft(from) && isLeft(to)),
    walls: draft.walls.filter((wall) => canHoldWall(draft, wall)),
    edges: draft.edges.filter((edge) => canHoldWall(draft, edge)),
    belts: beltsWithout(draft, (at) => !isLeft(at)),
  };
  return fitSpawners(withoutLoops(fitGroups(fitted)));
}

/** A list that comes to equal the default is left out, so that it follows the outline again. */
export function withMarks(draft: Draft, marks: Marks, positions: readonly Position[], on: boolean): Draft {
  const before = markedCells(draft, marks);
  // A stroke passes over a portal's way out, where no source can be. A press on it alone is refused with the reason.
  const isStroke = positions.some((at) => !isSame(at, positions[0]));
  const barred = marks === 'sources' && isStroke ? draft.portals.map(({ to }) => to) : [];
  const added = positions.filter((at) => on && isCell(draft, at) && !holds(barred, at));
  const kept = before.filter((at) => on || !holds(positions, at));
  const cells = [...new Map([...kept, ...added].map((at) => [makePosition(at), at])).values()];
  if (cells.length === before.length) return draft;
  const usual = markedCells({ ...draft, [marks]: null }, marks);
  const isUsual = usual.length === cells.length && usual.every((at) => holds(cells, at));
  return fitSpawners({ ...draft, [marks]: isUsual ? null : cells });
}

/** It replaces portals with the same way in or out, and a source on its way out. Drawing one again removes it. */
export function withPortal(draft: Draft, portal: Swap): Draft {
  const { from, to } = portal;
  if (isSame(from, to) || !isCell(draft, from) || !isCell(draft, to)) return draft;
  const others = draft.portals.filter((other) => !isSame(other.from, from) && !isSame(other.to, to));
  if (draft.portals.map(makeMove).includes(makeMove(portal))) return fitSpawners({ ...draft, portals: others });
  const sources = draft.sources?.filter((at) => !isSame(at, to)) ?? null;
  return fitSpawners({ ...draft, sources, portals: [...others, portal] });
}

const isSameWall = (a: Swap, b: Swap): boolean => touches(a, b.from) && touches(a, b.to);

/** With `edge`, whether that very edge stands on the line. */
export const hasWall = ({ walls, edges }: Draft, line: Swap, edge?: Layered): boolean =>
  edge
    ? edges.some((other) => isSameWall(other, line) && other.blocker === edge.name && other.layers === edge.layers)
    : walls.some((other) => isSameWall(other, line));

/** Builds a wall, or with `edge` one that can be broken, in place of whatever stands on the line; or takes it down. */
export function withWall(draft: Draft, line: Swap, on: boolean, edge?: Layered): Draft {
  if (!canHoldWall(draft, line) || hasWall(draft, line, edge) === on) return draft;
  const walls = draft.walls.filter((other) => !isSameWall(other, line));
  const edges = draft.edges.filter((other) => !isSameWall(other, line));
  if (on && edge) edges.push({ ...cornersOf(line), blocker: edge.name, layers: edge.layers });
  else if (on) walls.push(line);
  return fitSpawners({ ...draft, walls, edges });
}

/**
 * Leads the belt on `from`, or a new one, on to `to`, which leaves any other belt. What came after `from` is dropped.
 * A step back from a belt's last cell shortens it.
 */
export function withBeltStep(draft: Draft, { from, to }: Swap): Draft {
  if (isSame(from, to) || !isCell(draft, from) || !isCell(draft, to)) return draft;
  const index = draft.belts.findIndex((cells) => holds(cells, from));
  const belt = draft.belts[index] ?? [from];
  const [start, end] = [from, to].map((at) => belt.findIndex((cell) => isSame(cell, at)));
  const isStepBack = start === belt.length - 1 && end >= 0 && end === start - 1;
  if (end >= 0 && !isStepBack) return draft;
  const led = isStepBack ? belt.slice(0, -1) : [...belt.slice(0, start + 1), to];
  const others = draft.belts.map((cells) => cells.filter((at) => !isSame(at, to)));
  const belts = index < 0 ? [...others, led] : others.with(index, led);
  return { ...draft, belts: belts.filter(({ length }) => length > 1) };
}

/** Removes the portals that start or end on these cells and the walls and edges beside them, and takes them off their belts. */
export function withoutLinksAt(draft: Draft, positions: readonly Position[]): Draft {
  const isSpared = (link: Swap): boolean => !positions.some((at) => touches(link, at));
  const cleared = {
    ...draft,
    portals: draft.portals.filter(isSpared),
    walls: draft.walls.filter(isSpared),
    edges: draft.edges.filter(isSpared),
    belts: beltsWithout(draft, (at) => holds(positions, at)),
  };
  return ifChanged(draft, fitSpawners(cleared));
}
