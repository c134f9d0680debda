import type { Frame, GoalProgress, Piece } from '@gemfall/core';
import { art } from '../art/art.js';

const MAX_FLIGHTS = 6;

function isFor({ type, color }: GoalProgress, piece: Piece): boolean {
  return type === 'ingredients' ? piece.kind === 'ingredient' : color !== null && color === piece.color;
}

/** Sends pieces that counted for a goal flying from the board to its counter. */
export function flyToGoals(screen: HTMLElement, before: readonly GoalProgress[], { step, goals }: Frame): void {
  if (step.type !== 'clear' && step.type !== 'deliver') return;
  const counters = screen.querySelectorAll('.goal .art');
  // Added all at once, since each would make the next one's measuring lay the page out again.
  const fliers: HTMLElement[] = [];
  for (const [index, goal] of goals.entries()) {
    const gained = Math.min(MAX_FLIGHTS, before[index].left - goal.left);
    const flights = step.pieces.filter(({ piece }) => isFor(goal, piece)).slice(0, Math.max(0, gained));
    for (const [order, { at }] of flights.entries()) {
      const from = screen.querySelector(`[data-row="${at.row}"][data-column="${at.column}"]`)?.getBoundingClientRect();
      const to = counters[index]?.getBoundingClientRect();
      if (!from || !to) continue;
      const [src] = art.goal(goal);
      const flier = Object.assign(new Image(), { src, alt: '', className: 'flier' });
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
