// Guesses at how far each goal is. They steer bots and greedy search, and never enter a proof.
import { countBits, lowestBit, lowestOf } from '../bits.js';
import { goalLeft, unclearedCells } from '../goals.js';
import { type CompiledGoal, GoalType, type Machine } from '../machine.js';
import { anyAcross, colorCells, columnAt, ingredientCells } from '../pieces.js';

const targets = new Int32Array(34);
const cluster = new Int32Array(34);

function targetCells(m: Machine, s: Int32Array, at: number, goal: CompiledGoal): number {
  switch (goal.type) {
    case GoalType.Collect:
      return colorCells(s, at, goal.color);
    case GoalType.Clear:
      return unclearedCells(m, s, at, goal.color);
    case GoalType.Jelly:
      return anyAcross(s, at + m.jellyAt, m.jellyPlanes);
    case GoalType.Crates:
      return anyAcross(s, at + m.cratesAt, m.cratePlanes);
    case GoalType.Ingredients:
      return ingredientCells(m, s, at);
    default:
      return 0;
  }
}

/** Leaves the cells that unmet goals point at in `targets`, from index 1. */
function markTargets(m: Machine, s: Int32Array): void {
  for (let x = 0; x <= m.width + 1; x++) targets[x] = 0;
  for (let index = 0; index < m.goals.length; index++) {
    const goal = m.goals[index];
    if (goal.type === GoalType.Score || (goal.at !== 0 && s[goal.at] === 0)) continue;
    for (let x = 0; x < m.width; x++) targets[x + 1] |= targetCells(m, s, columnAt(m, x), goal);
  }
}

/** Pairs of targets that are side by side: the cheap measure of how clustered they are. */
export function countTargetPairs(m: Machine, s: Int32Array): number {
  markTargets(m, s);
  let pairs = 0;
  for (let x = 1; x <= m.width; x++)
    pairs += countBits(targets[x] & (targets[x] >> 1)) + countBits(targets[x] & targets[x + 1]);
  return pairs;
}

export function countTargetClusters(m: Machine, s: Int32Array): number {
  markTargets(m, s);
  let clusters = 0;
  for (let seedX = 1; seedX <= m.width; seedX++) {
    while (targets[seedX] !== 0) {
      clusters++;
      cluster.fill(0);
      cluster[seedX] = lowestOf(targets[seedX]);
      targets[seedX] ^= cluster[seedX];
      for (let grown = 1; grown !== 0; ) {
        grown = 0;
        for (let x = seedX; x <= m.width; x++) {
          const joined = targets[x] & (cluster[x - 1] | cluster[x + 1] | (cluster[x] << 1) | (cluster[x] >> 1));
          cluster[x] |= joined;
          targets[x] ^= joined;
          grown |= joined;
        }
      }
    }
  }
  return clusters;
}

/** Cells that no run can pass through the middle of, across or upright: edges, and corners most of all. */
function countAwkward(m: Machine, x: number, cells: number): number {
  const flanked = x === 0 || x === m.width - 1 ? 0 : m.cells[x - 1] & m.cells[x + 1];
  return countBits(cells & ~flanked) + countBits(cells & ~((m.cells[x] << 1) & (m.cells[x] >> 1)));
}

/** What is left of a goal, weighted by difficulty: awkward jelly and crates count extra, an ingredient by its way down. */
export function goalEffort(m: Machine, s: Int32Array, goal: CompiledGoal): number {
  const { type } = goal;
  let effort = goalLeft(m, s, goal);
  if (type !== GoalType.Jelly && type !== GoalType.Crates && type !== GoalType.Ingredients) return effort;
  // Those still queued have the whole height to go.
  if (type === GoalType.Ingredients) effort *= m.height;
  for (let x = 0; x < m.width; x++) {
    const cells = targetCells(m, s, columnAt(m, x), goal);
    if (cells === 0) continue;
    if (type !== GoalType.Ingredients) effort += countAwkward(m, x, cells);
    else
      for (let rest = cells; rest !== 0; rest &= rest - 1)
        effort += 1 + countBits(m.cells[x] & ((1 << lowestBit(rest)) - 1)) - m.height;
  }
  return effort;
}
