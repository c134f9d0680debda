import { flowOf, makeMove, makePosition, type Position, type Swap } from '@gemfall/core';
import { cellsOf, isSame } from '../draft/cells.js';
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

/** How pieces move on the board as it is drawn: along its chutes, and by the slides that blockers and walls call for. */
export function currentsOf(draft: Draft): Currents {
  const { chutes, slides } = flowOf(draft);
  const drawn = cellsOf(draft);
  function isOpen({ row, column }: Position): boolean {
    const { tile, cover } = drawn[row][column];
    return !cover && (tile.kind !== 'blocker' || draft.rules.blockers[tile.blocker].place === 'loose');
  }
  const portals = new Set(draft.portals.map(makeMove));
  const currents: Current[] = [];
  const dry = new Set<string>();
  for (const { cells, hasSource } of chutes) {
    let isFed = hasSource;
    for (const [index, to] of cells.entries()) {
      const from = cells[index - 1];
      isFed &&= isOpen(to);
      if (!isOpen(to)) continue;
      if (!isFed) dry.add(makePosition(to));
      if (from && isOpen(from))
        currents.push({ from, to, kind: portals.has(makeMove({ from, to })) ? 'portal' : 'fall' });
    }
  }
  // Pieces spread from the cells that are fed. A slide is shown where it is the first way into a stretch of a chute.
  const isWet = (at: Position): boolean => isOpen(at) && !dry.has(makePosition(at));
  const opens = ({ from, to }: Swap): boolean => isWet(from) && dry.has(makePosition(to));
  const falls = new Map(currents.map(({ from, to }) => [makePosition(from), to]));
  const fed = new Set([...falls.values()].map(makePosition));
  const intoHeads = slides.filter(({ to }) => !fed.has(makePosition(to)));
  const nextSlide = (): Swap | undefined => intoHeads.findLast(opens) ?? slides.findLast(opens);
  for (let slide = nextSlide(); slide; slide = nextSlide()) {
    const { to } = slide;
    for (const each of slides) if (isSame(each.to, to) && isWet(each.from)) currents.push({ ...each, kind: 'slide' });
    for (let at: Position | undefined = to; at; at = falls.get(makePosition(at))) dry.delete(makePosition(at));
  }
  return { currents, dry };
}
