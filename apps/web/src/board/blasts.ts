import type { Color, Position, Step } from '@gemfall/core';
import { PALETTES } from '../art/gems.js';
import { beam, flash, lightning, ripple, shards } from './effects.js';
import type { Stage } from './stage.js';

export type BlastStep = Extract<Step, { type: 'fire' | 'combo' }>;
export type BlastKind = 'beam' | 'burst' | 'lightning';

const MAX_BOLTS = 24;
const tintOf = (color: Color | null | undefined): string => PALETTES[color ?? 'yellow'].base;

/** Picks a look from the specials involved. Which cells it covers always comes from the step. */
export function blastKind(step: BlastStep): BlastKind {
  const specials = step.type === 'fire' ? [step.special] : step.pieces.map(({ piece }) => piece.special);
  if (specials.includes('rainbow')) return 'lightning';
  return specials.some((special) => special?.endsWith('Laser')) ? 'beam' : 'burst';
}

/** One beam along each row and column that the area covers from end to end. */
function addBeams(stage: Stage, step: BlastStep, tint: string): void {
  const lines = {
    row: stage.board,
    column: stage.board[0].map((_, column) => stage.board.map((cells) => cells[column])),
  };
  for (const axis of ['row', 'column'] as const) {
    for (const [index, cells] of lines[axis].entries()) {
      const covered = step.area.filter((at) => at[axis] === index).length + Number(step.at[axis] === index);
      if (covered < Math.max(2, cells.filter(Boolean).length)) continue;
      const along = (offset: number): Position =>
        axis === 'row' ? { row: index, column: offset } : { row: offset, column: index };
      const ends = [cells.findIndex(Boolean), cells.findLastIndex(Boolean)].map(along);
      stage.add(beam({ ...step.at, [axis]: index }, ends, tint));
    }
  }
}

export function showBlast(stage: Stage, step: BlastStep): void {
  const { at, area } = step;
  const isCombo = step.type === 'combo';
  const tint = tintOf(isCombo ? step.pieces.find(({ piece }) => piece.color)?.piece.color : step.piece.color);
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
