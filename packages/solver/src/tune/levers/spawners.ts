import type { Level, Spawner } from '@gemfall/core';
import type { Lever } from './lever.js';

const STEP = 1.2;
const MAX_STEPS = 4;
const MAX_SHARE = 0.5;

type Key = 'every' | 'share' | 'min' | 'total';

/** Each step moves a whole number by a fifth, and by at least one. */
function stepped(value: number, steps: number): number {
  if (steps === 0) return value;
  const sign = Math.sign(steps);
  return stepped(value + sign * Math.max(1, Math.round(Math.abs(value * STEP ** sign - value))), steps - sign);
}

function leverFor(index: number, key: Key): Lever {
  return {
    cost: 0.15,
    turn(level, steps) {
      const spawner = level.spawners[index];
      const own = spawner[key] ?? 0;
      const value = key === 'share' ? Number((own * STEP ** steps).toPrecision(2)) : stepped(own, steps);
      const most = { share: Math.max(MAX_SHARE, own), min: spawner.max, every: null, total: null }[key];
      if (Math.abs(steps) > MAX_STEPS || value <= 0 || value > (most ?? value)) return null;
      const turned = (other: Spawner): Spawner => (other === spawner ? { ...other, [key]: value } : other);
      return { ...level, spawners: level.spawners.map(turned) };
    },
    describe: ({ spawners: { [index]: before } }, { spawners: { [index]: after } }) =>
      `spawner of ${before.piece}: ${key} ${before[key]} → ${after[key]}`,
  };
}

/** A lever for each rate and total that the level's spawners have. */
export const spawnerLevers = ({ spawners }: Level): Lever[] =>
  spawners.flatMap((spawner, index) =>
    (['every', 'share', 'min', 'total'] as const).filter((key) => spawner[key]).map((key) => leverFor(index, key)),
  );
