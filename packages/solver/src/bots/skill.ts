// Skill as a dial, from random play at 0 to the expert at 100.
import { quote } from '@gemfall/core/internal';
import { optionFault } from '../work/options.js';

export const MAX_SKILL = 100;

/** How a player of some skill spends their moves: the rest of them are thought about, with this many nodes each. */
export interface Manner {
  readonly random: number;
  readonly greedy: number;
  readonly nodes: number;
}

/**
 * A learner first stops making careless moves, then looks ahead ever more often and further. The skills were chosen so
 * that the campaign's mean win rate rises evenly. Up to the second, no move is thought about, so games run inside the engine.
 */
const STAGES: readonly {
  readonly skill: number;
  readonly random: number;
  readonly thought: number;
  readonly nodes: number;
}[] = [
  { skill: 0, random: 1, thought: 0, nodes: 40 },
  { skill: 55, random: 0.2, thought: 0, nodes: 40 },
  { skill: 80, random: 0.12, thought: 0.5, nodes: 100 },
  { skill: MAX_SKILL, random: 0.02, thought: 0.9, nodes: 1000 },
];

/** The name of the bot with this skill, a whole number from 0 to 100. */
export function skillBot(skill: number): string {
  if (!Number.isInteger(skill) || skill < 0 || skill > MAX_SKILL)
    throw optionFault(`a skill must be a whole number from 0 to ${MAX_SKILL}, not ${quote(skill)}`);
  return `skill-${skill}`;
}

/** The number in a name from `skill-0` to `skill-100`, or null for any other. */
export function skillOf(name: string): number | null {
  const digits = typeof name === 'string' && /^skill-(\d|[1-9]\d|100)$/.exec(name);
  return digits ? Number(digits[1]) : null;
}

export function mannerOf(skill: number): Manner {
  const next = Math.max(
    1,
    STAGES.findIndex((stage) => stage.skill >= skill),
  );
  const [from, to] = [STAGES[next - 1], STAGES[next]];
  const way = (skill - from.skill) / (to.skill - from.skill);
  const between = (first: number, second: number): number => first * (1 - way) + second * way;
  const random = between(from.random, to.random);
  // The square makes nodes grow ever faster, since each doubling of them buys about as much as the last.
  const nodes = Math.round(from.nodes + (to.nodes - from.nodes) * way * way);
  return { random, greedy: 1 - random - between(from.thought, to.thought), nodes };
}
