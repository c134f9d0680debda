// Each function starts one step's animation, and returns the milliseconds until the next may start.
import { type Board, type Level, makePosition, type Position, type Step } from '@gemfall/core';
import { URGENT } from '../art/specials.js';
import { accelerate, clamp, decelerate, glide, mix, overshoot, thereAndBack } from '../stage/easing.js';
import { ghost, ripple, shards } from '../stage/effects.js';
import { between, cellId } from '../stage/motions.js';
import type { Stage } from '../stage/stage.js';
import { beltCells } from '../view/fittings.js';
import { routeAlong } from './route.js';

export type StepOf<Type extends Step['type']> = Extract<Step, { type: Type }>;

const SHIFT_MS = 420;
const SPREAD_MS = 420;
const TURN_MS = 260;
/** The most time over which many pieces take their turns. */
const STAGGER_MS = 900;

export function showPaint(stage: Stage, { cells }: StepOf<'paint'>): number {
  const pictures = stage.art.part('paint');
  for (const at of cells)
    stage.add(ghost(pictures, 320, (time) => ({ ...at, scale: mix(0.5, 1.3, decelerate(time)), alpha: 1 - time })));
  return 0;
}

/** One after another, pieces flip over into their new looks. */
export function showTransform(stage: Stage, { pieces }: StepOf<'transform'>, before: Board): number {
  const gap = Math.min(90, STAGGER_MS / pieces.length);
  for (const [index, { piece, at }] of pieces.entries()) {
    const pictures = stage.art.piece(before[at.row][at.column]?.piece ?? piece);
    stage.motions.replace(piece.id, {
      start: stage.now + index * gap,
      ms: TURN_MS,
      pose: (time) => ({ ...at, scale: 1 + 0.55 * thereAndBack(time), ...(time < 0.25 && { pictures }) }),
    });
    stage.add(ripple(at, '#ffe27a', 0.9), index * gap);
  }
  return pieces.length * gap + TURN_MS;
}

/** Where a belt jumps, its load leaves through one gate and comes out of the other. */
export function showShift(stage: Stage, { moves }: StepOf<'shift'>, { belts }: Level): number {
  const cells = new Map(belts.flatMap(beltCells).map((cell) => [makePosition(cell.at), cell]));
  const edge = ({ row, column }: Position, way: Position, share: number): Position => ({
    row: row + way.row * share,
    column: column + way.column * share,
  });
  stage.motions.clear();
  for (const { from, to } of moves) {
    const [left, entered] = [from, to].map((at) => cells.get(makePosition(at)));
    const route = routeAlong(
      left?.jumps && entered
        ? [
            { from, to: edge(from, left.wayOut, 0.5) },
            { from: edge(to, entered.wayIn, -0.5), to },
          ]
        : [{ from, to }],
    );
    stage.motions.add(cellId(to), { start: stage.now, ms: SHIFT_MS, pose: (time) => route.at(glide(time)) });
  }
  return SHIFT_MS + 30;
}

/** The blocker creeps out of its neighbour and swallows the gem. */
export function showSpread(stage: Stage, { blocker, from, at }: StepOf<'spread'>, before: Board): number {
  const gem = before[at.row][at.column]?.piece;
  stage.motions.clear();
  stage.motions.add(cellId(at), {
    start: stage.now,
    ms: SPREAD_MS,
    pose: (time) => ({ ...between(from, at, decelerate(time)), scale: mix(0.4, 1, overshoot(time)) }),
  });
  stage.motions.add(cellId(from), {
    start: stage.now,
    ms: SPREAD_MS,
    pose: (time) => ({ ...from, squash: 0.14 * thereAndBack(2 * time) }),
  });
  const sinking = (time: number) => ({ ...at, scale: 1 - accelerate(time) });
  if (gem) stage.add(ghost(stage.art.piece(gem), SPREAD_MS * 0.7, sinking));
  stage.add(shards(at, stage.art.blockers.splinters(blocker), 6, 0.6), SPREAD_MS / 2);
  return SPREAD_MS;
}

/** Every countdown jumps. One that is nearly out rings, and one that is out blows up. */
export function showTick(stage: Stage, { pieces }: StepOf<'tick'>): number {
  let ms = 0;
  for (const { piece, at } of pieces) {
    const moves = piece.countdown ?? 0;
    const alarm = Number(moves <= URGENT);
    stage.motions.replace(piece.id, {
      start: stage.now,
      ms: alarm ? 600 : 260,
      isIdle: true,
      pose: (time) => ({
        ...at,
        scale: 1 + (0.14 + 0.2 * alarm) * thereAndBack(time),
        turn: alarm * 0.25 * Math.sin(8 * Math.PI * time) * clamp(1 - time),
      }),
    });
    if (alarm) stage.add(ripple(at, '#ff3355', moves > 0 ? 1 : 3.5, 600));
    if (moves > 0) continue;
    stage.add(shards(at, ['#ff3355', '#ffd35c', '#332b52'], 18, 2.5));
    stage.shake(0.14);
    ms = 600;
  }
  return ms;
}

/** A hammer's blow. Other boosters show in the steps that follow. */
export function showBooster(stage: Stage, { booster }: StepOf<'booster'>): number {
  if (booster.type !== 'hit') return 0;
  const { at } = booster;
  const SWING_MS = 300;
  const swing = (time: number) => {
    const raised = time < 0.5 ? decelerate(2 * time) : 1 - accelerate(2 * time - 1);
    return {
      row: at.row - 0.3 - 0.5 * raised,
      column: at.column + 0.3 + 0.2 * raised,
      scale: 1.5,
      turn: 1.2 * raised - 1.1,
    };
  };
  stage.add(ghost(stage.art.part('hammer'), SWING_MS, swing, 1));
  stage.add(ripple(at, '#ffc46b', 1.1), SWING_MS);
  return SWING_MS;
}
