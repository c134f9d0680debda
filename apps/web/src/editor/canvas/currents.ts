import { type Flow, flowOf, makeMove, makePosition, type Position, type Swap } from '@gemfall/core';
import { cellsOf, isSame, touches } from '../draft/cells.js';
import type { Draft } from '../draft/draft.js';

/** One way that a piece can go from a cell. */
export interface Current extends Swap {
  readonly kind: 'fall' | 'portal' | 'slide';
}

export interface Currents {
  readonly currents: readonly Current[];
  /** The names of the open cells that no new piece reaches until something is broken. */
  readonly dry: ReadonlySet<string>;
}

/** The names of the cells that pieces can pass through. A belt carries whatever blocks one of its cells away. */
function openCells(draft: Draft): Set<string> {
  const drawn = cellsOf(draft);
  function isOpen({ row, column }: Position): boolean {
    const { tile, stack } = drawn[row][column];
    const isCovered = stack.some(({ name }) => draft.rules.blockers[name].place === 'cover');
    return (
      !isCovered &&
      (tile.kind === 'blocker' ? draft.rules.blockers[tile.blocker].place === 'loose' : tile.kind !== 'hole')
    );
  }
  const cells = drawn.flatMap((line, row) => line.map((_, column) => ({ row, column })));
  return new Set(
    [...cells.filter(isOpen), ...draft.belts.filter((belt) => belt.some(isOpen)).flat()].map(makePosition),
  );
}

/** Whether edges, or edges and walls together, stop a fall or a slide that the outline allows. */
function isFenced({ edges, walls }: Draft, { from, to }: Swap): boolean {
  if (edges.length === 0) return false;
  if (from.column === to.column)
    return edges.some(
      (edge) =>
        edge.from.column === to.column &&
        edge.to.column === to.column &&
        edge.from.row >= from.row &&
        edge.to.row <= to.row,
    );
  const isShut = (corner: Position): boolean =>
    [...edges, ...walls].some((line) => touches(line, corner) && (touches(line, from) || touches(line, to)));
  return isShut({ row: from.row, column: to.column }) && isShut({ row: to.row, column: from.column });
}

function reachedFrom(starts: readonly Position[], links: readonly Swap[]): Set<string> {
  const onward = new Map<string, string[]>();
  for (const { from, to } of links)
    onward.set(makePosition(from), [...(onward.get(makePosition(from)) ?? []), makePosition(to)]);
  const reached = new Set(starts.map(makePosition));
  for (const name of reached) for (const next of onward.get(name) ?? []) reached.add(next);
  return reached;
}

/** Pieces spread from the cells that are fed. A slide is shown where it is the first way into a stretch of a chute. */
function slidesInUse(sources: readonly Position[], falls: readonly Swap[], slides: Flow['slides']): Swap[] {
  const wet = reachedFrom(sources, falls);
  const below = new Map(falls.map(({ from, to }) => [makePosition(from), to]));
  const fed = new Set([...below.values()].map(makePosition));
  const opens = ({ from, to }: Swap): boolean => wet.has(makePosition(from)) && !wet.has(makePosition(to));
  const intoHeads = slides.filter(({ to }) => !fed.has(makePosition(to)));
  const nextSlide = (): Swap | undefined => intoHeads.findLast(opens) ?? slides.findLast(opens);
  const used: Swap[] = [];
  for (let slide = nextSlide(); slide; slide = nextSlide()) {
    const { to } = slide;
    used.push(...slides.filter((each) => isSame(each.to, to) && opens(each)));
    for (let at: Position | undefined = to; at; at = below.get(makePosition(at))) wet.add(makePosition(at));
  }
  return used;
}

/** How pieces move on the board as it is drawn: along its chutes, and by the slides that blockers and walls call for. */
export function currentsOf(draft: Draft): Currents {
  const { chutes, slides: diagonals } = flowOf(draft);
  const open = openCells(draft);
  const isOpen = (at: Position): boolean => open.has(makePosition(at));
  const isPassable = ({ from, to }: Swap): boolean => isOpen(from) && isOpen(to);
  const portals = new Set(draft.portals.map(makeMove));
  const isFree = (link: Swap): boolean => isPassable(link) && (portals.has(makeMove(link)) || !isFenced(draft, link));
  const falls = chutes
    .flatMap(({ cells }) => cells.slice(1).map((to, index) => ({ from: cells[index], to })))
    .filter(isFree);
  const sources = chutes.flatMap(({ cells, hasSource }) => (hasSource ? cells[0] : [])).filter(isOpen);
  const slides = diagonals.filter(isFree);
  const rides = draft.belts.flatMap((belt) =>
    belt.map((from, index) => ({ from, to: belt[(index + 1) % belt.length] })),
  );

  const { source, queues } = draft.refill;
  const giving = sources.filter(({ column }) => source !== 'none' || queues[column]?.length > 0);
  // Nothing slides into a cell that its own source could fill, even one that gives nothing.
  const underSources = reachedFrom(sources, falls);
  const sideways = slides.filter(({ to }) => !underSources.has(makePosition(to)));
  const refilled = reachedFrom(giving, [...falls, ...sideways, ...rides.filter(isPassable)]);

  return {
    currents: [
      ...falls.map((fall): Current => ({ ...fall, kind: portals.has(makeMove(fall)) ? 'portal' : 'fall' })),
      ...slidesInUse(sources, falls, slides).map((slide): Current => ({ ...slide, kind: 'slide' })),
    ],
    dry: new Set([...open].filter((name) => !refilled.has(name))),
  };
}
