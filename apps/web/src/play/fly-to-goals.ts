import type { Frame, GoalProgress, Piece, Position, Step } from '@gemfall/core';

const MAX_FLIGHTS = 6;

/** The blows of a round, which count for the goals only when its pieces are cleared. */
export type Hits = Extract<Step, { type: 'hit' }>['hits'];

function isFor({ type, color }: GoalProgress, piece: Piece): boolean {
  return type === 'ingredients' ? piece.kind === 'ingredient' : color !== null && color === piece.color;
}

function sourcesOf(goal: GoalProgress, pieces: readonly { piece: Piece; at: Position }[], hits: Hits): Position[] {
  const blows = hits.filter(({ blocker, left }) => blocker === goal.blocker && (goal.type === 'break' || left === 0));
  return [...pieces.filter(({ piece }) => isFor(goal, piece)), ...blows].map(({ at }) => at);
}

/** Sends what counted for a goal flying from the board to its counter. */
export function flyToGoals(
  screen: HTMLElement,
  before: readonly GoalProgress[],
  { step, goals }: Frame,
  hits: Hits,
): void {
  if (step.type !== 'clear' && step.type !== 'deliver') return;
  const counters = screen.querySelectorAll('.goal .art');
  // Added all at once, since each would make the next one's measuring lay the page out again.
  const fliers: HTMLElement[] = [];
  for (const [index, goal] of goals.entries()) {
    const gained = Math.min(MAX_FLIGHTS, before[index].left - goal.left);
    for (const [order, at] of sourcesOf(goal, step.pieces, hits).slice(0, Math.max(0, gained)).entries()) {
      const from = screen.querySelector(`[data-row="${at.row}"][data-column="${at.column}"]`)?.getBoundingClientRect();
      const to = counters[index]?.getBoundingClientRect();
      if (!from || !to) continue;
      const flier = counters[index].cloneNode() as HTMLElement;
      flier.classList.add('flier');
      const place = ({ x, y, width }: DOMRect, scale: number): Keyframe => ({
        transform: `translate(${x + width / 2}px, ${y + width / 2}px) scale(${(scale * width) / 100})`,
      });
      fliers.push(flier);
      const timing = {
        duration: 560,
        delay: 45 * order,
        easing: 'cubic-bezier(.5, -.25, .7, 1)',
        fill: 'both',
      } as const;
      flier.animate([place(from, 0.85), place(to, 1)], timing).onfinish = () => flier.remove();
    }
  }
  screen.append(...fliers);
}
