import type { FullView } from '@gemfall/core/internal';
import { weightsFor } from '../evaluate/profile.js';
import type { Weights } from '../evaluate/weights.js';
import { Adviser } from '../hints/adviser.js';
import { Planner } from '../hints/planner.js';
import { greedyStrategy } from './greedy-bot.js';
import { mctsStrategy } from './mcts-bot.js';
import { type Manner, mannerOf, skillOf } from './skill.js';
import type { Strategy } from './strategy.js';

export const BOTS = ['random', 'greedy', 'expectimax', 'mcts', 'hint', 'casual', 'average', 'expert'] as const;
/** One of `BOTS`, one from `skill-0` to `skill-100`, or the name of a user's own bot. */
export type BotName = (typeof BOTS)[number] | (string & {});

/** A name is typed after `--bot`, which ignores case and splits at commas. */
export const isBotName = (name: unknown): boolean => typeof name === 'string' && /^[a-z][a-z\d._-]{0,39}$/.test(name);

type StrategyMaker = (view: FullView, weights?: Weights) => Strategy;

/** Two moves deep, whatever the budget. */
function expectimaxStrategy(view: FullView, weights?: Weights): Strategy {
  const planner = new Planner(view, weights, [[]]);
  return function* (random, meter) {
    return (yield* planner.rank(random, meter, undefined, false))[0].move;
  };
}

function hintStrategy(view: FullView, weights?: Weights): Strategy {
  const adviser = new Adviser(view, weights);
  return function* (random, meter) {
    return (yield* adviser.advise(random, meter, false)).ranking[0].move;
  };
}

/** Designers' figures rest on the ladder's strength, so it does not gain from what is learned. */
const byFixedWeights =
  (make: StrategyMaker): StrategyMaker =>
  (view, weights = weightsFor(view.kernel.level)) =>
    make(view, weights);

export interface BotRecipe extends Manner {
  readonly think: StrategyMaker;
}

/** The last three are a ladder of skill for comparing levels. They are not fitted to real players. */
const RECIPES: Record<BotName, BotRecipe> = {
  random: { random: 1, greedy: 0, think: greedyStrategy, nodes: 1 },
  greedy: { random: 0, greedy: 1, think: greedyStrategy, nodes: 1 },
  expectimax: { random: 0, greedy: 0, think: expectimaxStrategy, nodes: 2000 },
  mcts: { random: 0, greedy: 0, think: mctsStrategy, nodes: 2000 },
  hint: { random: 0, greedy: 0, think: hintStrategy, nodes: 2000 },
  casual: { random: 0.4, greedy: 0.6, think: greedyStrategy, nodes: 1 },
  average: { random: 0.15, greedy: 0.45, think: byFixedWeights(expectimaxStrategy), nodes: 100 },
  expert: { random: 0.02, greedy: 0.08, think: byFixedWeights(hintStrategy), nodes: 1000 },
};

/** Whether a name is one of `BOTS`, or from `skill-0` to `skill-100`. */
export const isStandardBot = (name: string): boolean => BOTS.some((bot) => bot === name) || skillOf(name) !== null;

export function standardRecipe(name: BotName): BotRecipe {
  const skill = skillOf(name);
  return skill === null ? RECIPES[name] : { ...mannerOf(skill), think: RECIPES.expert.think };
}
