// Things that fly across the board: seekers, and whatever an action sends.
import type { Board, Placement, Position } from '@gemfall/core';
import type { Picture } from '../skin/skin.js';
import type { SkinArt } from '../skin/skin-art.js';
import { glide, mix, overshoot, thereAndBack } from '../stage/easing.js';
import { flash, ghost, ripple, shards, trail } from '../stage/effects.js';
import { between, cellId } from '../stage/motions.js';
import type { Stage } from '../stage/stage.js';
import type { StepOf } from './mechanics.js';

export const FLIGHT_MS = 520;
export const TOSS_MS = 420;
const POP_MS = 260;
/** Beyond so many things at once, they leave no trails. */
const MAX_TRAILS = 9;

/** It swings out to one side, and climbs. */
const arc =
  (from: Position, to: Position) =>
  (time: number): Position => {
    const { row, column } = between(from, to, glide(time));
    const swing = thereAndBack(time);
    return { row: Math.max(-0.6, row - 0.9 * swing), column: column + 0.1 * (from.row - to.row) * swing };
  };

const specialLook = (art: SkinArt, special: string, color: Parameters<SkinArt['sparks']>[0] = null): Picture[] =>
  color ? art.piece({ kind: 'special', color, special }) : art.goal({ type: 'fire', special });

/** An action's step names a row or a special. */
function actorLook({ art, level }: Stage, actor: string): Picture[] {
  return actor in level.rules.blockers ? art.blocker({ name: actor, layers: 1 }).slice(0, 1) : specialLook(art, actor);
}

/** The pictures of what flies, and of what it carries. */
export function flightLooks(stage: Stage, step: StepOf<'seek' | 'launch'>): Picture[][] {
  const color = step.type === 'seek' ? step.piece.color : null;
  const flier = step.type === 'seek' ? specialLook(stage.art, step.special, color) : actorLook(stage, step.actor);
  return [flier, step.carries ? specialLook(stage.art, step.carries, color) : []];
}

/** It grows as it climbs, and comes down on its target with whatever it carries. */
export function showFlight(stage: Stage, step: StepOf<'seek' | 'launch'>): void {
  const { at, to, carries, area } = step;
  const isSeeker = step.type === 'seek';
  const [tint, light = '#fff'] = isSeeker
    ? stage.art.sparks(step.piece.color)
    : stage.art.blockers.splinters(step.actor);
  const [flier, load] = flightLooks(stage, step);
  const way = arc(at, to);
  const size = (time: number): number => (isSeeker ? 1 : 0.6) * (mix(1.3, 0.9, time) + 0.45 * thereAndBack(time));
  const turn = (time: number): number => (isSeeker && step.special === 'saucer' ? 0.3 * Math.sin(9 * time) : 14 * time);
  const hanging = (time: number) => ({ ...way(time), row: way(time).row + 0.95 * (1 - time ** 4), scale: 1 });
  stage.add(trail(way, tint, FLIGHT_MS));
  stage.add(ripple(to, '#fff', 0.6, FLIGHT_MS));
  stage.add(ghost(load, FLIGHT_MS, hanging, 1));
  stage.add(ghost(flier, FLIGHT_MS, (time) => ({ ...way(time), scale: size(time), turn: turn(time) }), 1));
  stage.add(flash([to, ...area], tint), FLIGHT_MS);
  stage.add(ripple(to, '#ffc46b', carries ? 1.8 : 0.9), FLIGHT_MS);
  stage.add(shards(to, [tint, light], 8), FLIGHT_MS);
}

/** Throws something from one place to another in `TOSS_MS`. */
export function toss(stage: Stage, pictures: readonly Picture[], from: Position, to: Position, tint?: string): void {
  const way = arc(from, to);
  if (tint) stage.add(trail(way, tint, TOSS_MS));
  stage.add(
    ghost(pictures, TOSS_MS, (time) => ({ ...way(time), scale: mix(0.45, 0.9, time) + 0.35 * thereAndBack(time) }), 1),
  );
}

export function placedLook(art: SkinArt, placed: Placement): Picture[] {
  if ('piece' in placed) return art.piece(placed.piece);
  if ('blocker' in placed) return art.blocker(placed.blocker);
  if ('cover' in placed) return art.blocker(placed.cover);
  if ('coat' in placed) return art.blocker(placed.coat);
  return art.goal({ type: 'jelly' in placed ? 'jelly' : 'paint' });
}

/** What is left pops up where it is. What is put flies there, and shows on the board only as it lands. */
export function showPut(
  stage: Stage,
  { action, actor, from, placed }: StepOf<'put'>,
  before: Board,
  wait: number,
): number {
  if (placed.length === 0) return wait;
  const landing = action === 'put' ? TOSS_MS : wait;
  const [tint] = stage.art.blockers.splinters(actor);
  if (landing > 0) stage.linger(before, landing);
  if (action === 'put') stage.jolt(cellId(from), from, 0.2);
  for (const each of placed) {
    const { at } = each;
    if (action === 'put')
      toss(stage, placedLook(stage.art, each), from, at, placed.length > MAX_TRAILS ? undefined : tint);
    stage.add(ripple(at, '#fff', 0.8), landing);
    if ('jelly' in each || 'painted' in each || 'coat' in each) continue;
    const start = stage.now + landing;
    const pose = (time: number) => ({
      ...at,
      scale: stage.now < start ? 1 : mix(action === 'put' ? 0.8 : 0.2, 1, overshoot(time)),
    });
    stage.motions.replace('piece' in each ? each.piece.id : cellId(at), { start, ms: POP_MS, pose });
  }
  return landing;
}

/** The blast of an action. Returns whether there was anything to show. */
export function showBurst(stage: Stage, { actor, at, area }: StepOf<'burst'>): boolean {
  if (area.length === 0) return false;
  const tints = stage.art.blockers.splinters(actor);
  const reach = Math.min(
    6,
    0.3 + Math.max(...area.map(({ row, column }) => Math.hypot(row - at.row, column - at.column))),
  );
  stage.add(flash(area, tints[0]));
  stage.add(ripple(at, tints[0], reach, 480));
  stage.add(shards(at, [...tints, '#fff'], 18, reach));
  stage.shake(0.04 + 0.02 * reach);
  return true;
}
