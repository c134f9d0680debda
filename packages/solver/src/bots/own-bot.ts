import { GemfallError } from '@gemfall/core';
import type { FullView, OpenView, StateObserver } from '@gemfall/core/internal';
import { quote } from '@gemfall/core/internal';
import { legalMoveNamed, nameOfMove } from '../hints/named-moves.js';
import { optionFault } from '../work/options.js';
import { BOTS, type BotName, type BotRecipe, isBotName, isStandardBot, standardRecipe } from './bots.js';
import type { Strategy } from './strategy.js';

/** A position as a player sees it. It is valid only during the call that it is passed to. */
export interface BotView extends OpenView {
  /** At least two: a bot is not asked when there is no choice. */
  readonly legalMoves: readonly string[];
  readonly observer: StateObserver;
  /** The `nodes` option, for a bot that has a use for it. */
  readonly nodes: number;
  /** From 0 up to 1, seeded for each game. With any other chance, results cannot be repeated. */
  random(): number;
}

export interface Bot {
  /** Up to 40 lower-case letters, digits, dots, hyphens and underscores, starting with a letter. */
  readonly name: string;
  /** Returns a legal move, as text or as the kernel's number. */
  choose(view: BotView): string | number;
}

const DEFAULT_NODES = 2000;

export const nameOfBot = (bot: BotName | Bot): BotName => (typeof bot === 'string' ? bot : bot.name);
export const ownBots = (bot: BotName | Bot | undefined): Bot[] => (typeof bot === 'object' ? [bot] : []);

/** One that was left out passes. */
export function checkBot(bot: BotName | Bot | undefined): void {
  if (bot === undefined || (typeof bot === 'string' && isStandardBot(bot))) return;
  if (typeof bot !== 'object' || typeof bot?.choose !== 'function')
    throw optionFault(
      `bot must be one of ${BOTS.join(', ')}, skill-0 to skill-100, or have a name and a choose function, not ${quote(bot)}`,
    );
  if (!isBotName(bot.name))
    throw optionFault(`a bot's name must be a short lower-case word, such as "my-bot", not ${quote(bot.name)}`);
  if (isStandardBot(bot.name)) throw optionFault(`there is already a bot named ${bot.name}`);
}

/** The bot that a batch or a job names. */
export const botNamed = (name: BotName, bots: readonly Bot[] = []): BotName | Bot =>
  bots.find((bot) => bot?.name === name) ?? name;

function ask(bot: Bot, view: BotView, legal: Int32Array): number {
  const fault = (what: string): GemfallError => new GemfallError('invalid-plugin', `the bot ${bot.name} ${what}`);
  let answer: unknown;
  try {
    answer = bot.choose(view);
  } catch (error) {
    throw Object.assign(fault(`failed: ${error instanceof Error ? error.message : quote(error)}`), { cause: error });
  }
  if (answer instanceof Promise) {
    answer.catch(() => undefined);
    throw fault('gave a promise, but choose must return its move at once');
  }
  if (typeof answer === 'number' && legal.includes(answer)) return answer;
  const move = typeof answer === 'string' ? legalMoveOrNull(view, legal, answer) : null;
  if (move === null) throw fault(`chose ${quote(answer)}, which is not a legal move; ${view.legalMoves[0]} is one`);
  return move;
}

function legalMoveOrNull(view: OpenView, legal: Int32Array, text: string): number | null {
  try {
    return legalMoveNamed(view, legal, text);
  } catch {
    return null;
  }
}

function ownStrategy(bot: Bot, view: FullView): Strategy {
  const { kernel, state } = view;
  const moves = kernel.createMoveList();
  const observer = kernel.createObserver();
  return function* (random, meter) {
    const legal = moves.subarray(0, kernel.listMoves(state, moves));
    const move = ask(
      bot,
      {
        ...{ kernel, state, observer, hidden: view.hidden, nodes: meter.maxNodes },
        legalMoves: Array.from(legal, (each) => nameOfMove(view, each)),
        sample: (from, seed, into) => view.sample(from, seed, into),
        withoutChance: (from, into) => view.withoutChance(from, into),
        random: () => random.next(),
      },
      legal,
    );
    // There is no telling how long it thought.
    yield;
    return move;
  };
}

export function recipeOf(bot: BotName | Bot): BotRecipe {
  if (typeof bot === 'string') return standardRecipe(bot);
  return { random: 0, greedy: 0, think: (view) => ownStrategy(bot, view), nodes: DEFAULT_NODES };
}
