import { type BlockerHit, type Board, groupsOn, type Opener, type Position, type Step } from '@gemfall/core';
import { GOLD } from '../art/svg.js';
import { decelerate, thereAndBack } from '../stage/easing.js';
import { ghost, ripple, shards } from '../stage/effects.js';
import { between, cellId, edgeId, groupId } from '../stage/motions.js';
import type { Stage } from '../stage/stage.js';
import { shardsEach } from './breaking.js';
import { TOSS_MS, toss } from './flights.js';

const BREAK_MS = 240;
/** The most things that fly to open others in one round. */
const MAX_TOSSES = 12;

/** Where the things lay that an opener has gained from, among the steps of its round. */
function gainsOf(opener: Opener, round: readonly Step[]): Position[] {
  return round.flatMap((step) => {
    if (step.type === 'fire' && opener.type === 'fire')
      return step.special.toLowerCase().endsWith(opener.special.toLowerCase()) ? step.at : [];
    if (step.type === 'hit' && 'blocker' in opener)
      return step.hits
        .filter(({ blocker, left }) => blocker === opener.blocker && (opener.type === 'break' || left === 0))
        .map(({ at }) => at);
    if (step.type !== 'clear') return [];
    return step.pieces
      .filter(({ piece }) =>
        opener.type === 'collect' ? piece.color === opener.color : opener.type === 'defuse' && piece.countdown,
      )
      .map(({ at }) => at);
  });
}

function showGroupHit(
  stage: Stage,
  before: Board,
  { blocker, group: index = 0, left }: BlockerHit,
  delay: number,
): void {
  const group = groupsOn(before).find((each) => each.index === index);
  if (!group) return;
  const [body] = stage.art.group({ ...stage.level.groups[index], ...group });
  const size = Math.max(body.width ?? 1, body.height ?? 1);
  stage.add(
    shards(body, stage.art.blockers.splinters(blocker), left > 0 ? 10 : 28, left > 0 ? 0.6 * size : size),
    delay,
  );
  if (left > 0) {
    stage.jolt(groupId(index), body, 0.07, delay);
    return;
  }
  stage.add(
    ghost(body.pictures, 2 * BREAK_MS, (time) => ({ ...body, scale: 1 + 0.25 * decelerate(time), alpha: 1 - time })),
    delay,
  );
  stage.add(ripple(body, '#fff', size, 500), delay);
  stage.shake(0.08);
}

/** One that goes snaps in two. */
function showEdgeHit(stage: Stage, { blocker, at, left }: BlockerHit, to: Position, delay: number): void {
  const [bar] = stage.art.edge({ blocker, from: at, to, layers: 1 });
  stage.add(shards(bar, stage.art.blockers.splinters(blocker), left > 0 ? 5 : 9, 0.7), delay);
  if (left > 0) stage.jolt(edgeId(at, to), bar, 0.35, delay);
  else
    for (const side of [-1, 1]) {
      const pose = (time: number) => ({
        row: bar.row + (bar.turn ? 0.25 * side : 0) + 0.7 * time * time,
        column: bar.column + side * (0.3 * time + (bar.turn ? 0 : 0.25)),
        turn: (bar.turn ?? 0) + 1.4 * side * time,
        scale: 0.55,
        alpha: 1 - time * time,
      });
      stage.add(ghost(bar.pictures, 2 * BREAK_MS, pose, 1), delay);
    }
}

function showCellHit(stage: Stage, { blocker: name, at, left }: BlockerHit, shardCount: number, delay: number): void {
  stage.add(shards(at, stage.art.blockers.splinters(name), shardCount), delay);
  if (stage.level.rules.blockers[name]?.endless) {
    stage.jolt(cellId(at), at, 0.25, delay);
    return;
  }
  const alpha = name === 'jelly' ? 0.6 : 1;
  const pose = (time: number) => ({
    ...at,
    scale: 1 + 0.35 * time,
    turn: left > 0 ? 0.12 * thereAndBack(2 * time) : 0,
    alpha: alpha * (1 - time),
  });
  stage.add(ghost(stage.art.blocker({ name, layers: left + 1 }), BREAK_MS, pose), delay);
}

/** What opens a thing flies to it. Returns how long the hits wait for that: only a key, or the last layer, is waited for. */
function showOpenings(stage: Stage, hits: readonly BlockerHit[], round: readonly Step[]): number {
  const openings = hits.filter(({ cause }) => cause === 'opens').slice(0, MAX_TOSSES);
  let wait = 0;
  for (const { blocker, at, to = at, group: index, left } of openings) {
    const group = index === undefined ? undefined : stage.level.groups[index];
    const opener = group?.opensBy ?? stage.level.rules.blockers[blocker].opensBy;
    if (!opener) continue;
    const target = group ? between(group.from, group.to, 0.5) : between(at, to, 0.5);
    for (const from of gainsOf(opener, round).slice(0, MAX_TOSSES / openings.length))
      toss(stage, stage.art.goal({ color: null, ...opener }), from, target, GOLD);
    stage.add(ripple(target, GOLD, 1), TOSS_MS);
    if (left === 0 || opener.type === 'fire') wait = TOSS_MS;
  }
  return wait;
}

/** Returns the milliseconds until the next step may start. `round` has the steps from its match to its clearing. */
export function showHits(stage: Stage, hits: readonly BlockerHit[], before: Board, round: readonly Step[]): number {
  const wait = showOpenings(stage, hits, round);
  if (wait > 0) stage.linger(before, wait);
  for (const hit of hits) {
    if (hit.to) showEdgeHit(stage, hit, hit.to, wait);
    else if (hit.group !== undefined) showGroupHit(stage, before, hit, wait);
    else showCellHit(stage, hit, shardsEach(hits.length), wait);
  }
  return wait;
}
