import { GemfallError, type Level, makeLevel, parseLevel } from '@gemfall/core';
import { checkLevel } from '../check/check-level.js';
import { colorCount, colorWeights } from './levers/colors.js';
import { layerLevers } from './levers/layers.js';
import type { Lever, LeverName } from './levers/lever.js';
import { spawnerLevers } from './levers/spawners.js';
import { countOf, supplyFor, withCount } from './supply.js';

/** No lever multiplies a supply by more than this. */
const MOST_GROWTH = 10;

/** A level with some of its levers turned. */
export interface Variant {
  readonly level: Level;
  /** How far each lever is turned. */
  readonly steps: readonly number[];
  readonly cost: number;
  readonly changes: readonly string[];
}

function leversOf(level: Level, names: readonly LeverName[]): Lever[] {
  const all = {
    colors: [colorCount],
    weights: [colorWeights],
    layers: layerLevers(level),
    spawners: spawnerLevers(level),
  };
  return Object.entries(all).flatMap(([name, levers]) => (names.includes(name as LeverName) ? levers : []));
}

/** What can be made of a level with the levers that are allowed. */
export class Variants {
  readonly original: Variant;
  private readonly levers: readonly Lever[];
  private readonly accepts: (level: Level) => boolean;
  private readonly seen = new Set<string>();

  constructor(level: Level, names: readonly LeverName[], accepts: (level: Level) => boolean) {
    this.levers = leversOf(level, names);
    this.accepts = accepts;
    this.original = { level, steps: this.levers.map(() => 0), cost: 0, changes: [] };
    this.seen.add(this.original.steps.join());
  }

  /** Those one step from a variant that have not been given before, smallest change first. */
  around(from: Variant): Variant[] {
    return from.steps
      .flatMap((_, lever) => [-1, 1].flatMap((way) => this.step(from, lever, way) ?? []))
      .sort((a, b) => a.cost - b.cost);
  }

  /** A step that changes nothing, such as the second half of a round of layers in one row, is passed over. */
  private step(from: Variant, lever: number, way: number): Variant | null {
    const steps = from.steps.with(lever, from.steps[lever] + way);
    if (this.seen.has(steps.join())) return null;
    this.seen.add(steps.join());
    const next = this.make(steps);
    return next && next.changes.join() === from.changes.join() ? this.step(next, lever, way) : next;
  }

  private make(steps: readonly number[]): Variant | null {
    let { level, cost } = this.original;
    const changes: string[] = [];
    for (const [index, lever] of this.levers.entries()) {
      if (steps[index] === 0) continue;
      const turned = lever.turn(level, steps[index]);
      if (!turned) return null;
      changes.push(lever.describe(level, turned));
      [level, cost] = [turned, cost + lever.cost * Math.abs(steps[index])];
    }
    try {
      level = this.followSupply(parseLevel(makeLevel(level), { plugins: level.plugins }));
    } catch (error) {
      // The reader knows each row's limits, so the levers need not.
      if (error instanceof GemfallError) return null;
      throw error;
    }
    const isSound = checkLevel({ ...level, moves: null }).every(({ severity }) => severity !== 'error');
    return isSound && this.accepts(level) ? { level, steps, cost, changes } : null;
  }

  /** A goal that asked for all there was goes on asking for all there is, and none asks for more. */
  private followSupply(level: Level): Level {
    const goals = level.goals.map((goal) => {
      const count = countOf(goal);
      if (count === undefined) return goal;
      const [before, after] = [this.original.level, level].map((one) =>
        supplyFor({ ...one, moves: null }, goal, MOST_GROWTH * count),
      );
      return after > 0 && Number.isFinite(after) && (count === before || count > after) ? withCount(goal, after) : goal;
    });
    return { ...level, goals };
  }
}
