import type { Board, Position, Step } from '@gemfall/core';
import { beam, flash, lightning, ripple, shards } from '../stage/effects.js';
import type { Stage } from '../stage/stage.js';

export type BlastStep = Extract<Step, { type: 'fire' | 'combo' }>;
export type BlastKind = 'beam' | 'burst' | 'lightning';

const MAX_BOLTS = 24;

/** Picks a look from the specials involved. Which cells it covers always comes from the step. */
export function blastKind(step: BlastStep): BlastKind {
  const specials = step.type === 'fire' ? [step.special] : step.pieces.map(({ piece }) => piece.special);
  if (specials.includes('rainbow')) return 'lightning';
  return specials.some((special) => special?.endsWith('Laser')) ? 'beam' : 'burst';
}

/** One beam along each row and column in which the area runs from one stop to the other: an edge, or a blocker. */
function addBeams(stage: Stage, step: BlastStep, tint: string): void {
  for (const [axis, along] of [
    ['row', 'column'],
    ['column', 'row'],
  ] as const) {
    const lineAt = (index: number): Board[number] =>
      axis === 'row' ? stage.board[index] : stage.board.map((cells) => cells[index]);
    for (const index of new Set(step.area.map((at) => at[axis]))) {
      const cells = lineAt(index);
      const offsets = [step.at, ...step.area].filter((at) => at[axis] === index).map((at) => at[along]);
      const [first, last] = [Math.min(...offsets), Math.max(...offsets)];
      const isStop = (offset: number, edge: number): boolean =>
        offset === edge || Boolean(cells[offset]?.blocker ?? cells[offset]?.piece?.blocker ?? cells[offset]?.edges);
      const isWhole = cells.slice(first, last + 1).every((cell, place) => !cell || offsets.includes(first + place));
      const isStopped = isStop(first, cells.findIndex(Boolean)) && isStop(last, cells.findLastIndex(Boolean));
      const origin: Position = { ...step.at, [axis]: index };
      const ends = [first, last].map((offset) => ({ ...origin, [along]: offset }));
      if (first < last && isWhole && isStopped) stage.add(beam(origin, ends, tint));
    }
  }
}

export function showBlast(stage: Stage, step: BlastStep): void {
  const { at, area } = step;
  const isCombo = step.type === 'combo';
  const color = isCombo ? step.pieces.find(({ piece }) => piece.color)?.piece.color : step.piece.color;
  const [tint] = stage.art.sparks(color ?? 'yellow');
  if (area.length === 0) {
    stage.add(ripple(at, '#ffe27a', 1));
    return;
  }
  const kind = blastKind(step);
  stage.add(flash(area, tint));
  stage.shake((kind === 'burst' ? 0.07 : 0.03) * (isCombo ? 2 : 1));
  if (kind === 'beam') addBeams(stage, step, tint);
  if (kind === 'lightning') {
    const stride = Math.ceil(area.length / MAX_BOLTS);
    stage.add(
      lightning(
        at,
        area.filter((_, index) => index % stride === 0),
        tint,
      ),
    );
  }
  const farthest = Math.max(1, ...area.map(({ row, column }) => Math.hypot(row - at.row, column - at.column)));
  const reach = kind === 'burst' ? Math.min(farthest + 0.3, 4) : isCombo ? 2 : 0.9;
  stage.add(ripple(at, '#ffc46b', reach, 440));
  if (kind === 'burst') stage.add(shards(at, [tint, '#ffd35c', '#fff'], 16, reach));
}
