import type { Level } from '@gemfall/core';
import { createKernel, type Kernel, type OpenView, type PlayoutBot, type State } from '@gemfall/core/kernel';
import type { Weights } from '../evaluate/weights.js';
import { Meter } from '../hints/meter.js';
import { checkAmount } from '../work/options.js';
import { Pacer } from '../work/pacer.js';
import { deriveSeed, Random } from '../work/random.js';
import type { Work } from '../work/work.js';
import { type BotName, type BotRecipe, RECIPES } from './bots.js';
import { greedyAppraiser, greedyStrategy } from './greedy-bot.js';
import { type Bot, checkBot, recipeOf } from './own-bot.js';
import type { Strategy } from './strategy.js';

/** Games with no move limit are stopped here. */
export const MOVE_CAP = 1000;

export interface SelfPlayOptions {
  /** Simulated moves for each decision. */
  readonly nodes?: number;
  /** Moves to play on past the limit, only to learn `wonAfter`. */
  readonly extraMoves?: number;
  /** Counts the swaps that touch each cell, at `row * width + column`. */
  readonly heat?: Uint32Array;
  /** Likewise counts, for each lost game, the cells that its unmet goals still point at. */
  readonly leftovers?: Uint32Array;
  readonly weights?: Weights;
}

/** One game, within its move limit. */
export class GameRecord {
  won = false;
  score = 0;
  movesPlayed = 0;
  /** Sums over the moves played. */
  legalMoves = 0;
  cleared = 0;
  rounds = 0;
  shuffles = 0;
  /** The board ran out of moves, or the game reached MOVE_CAP. */
  dead = false;
  stopped = false;
  goalsLeft: number[] = [];
  /** Moves it took to win, counting any past the limit; null if it never did. */
  wonAfter: number | null = null;
  /** Simulated moves spent on deciding. */
  nodes = 0;
}

/** Plays whole games with a bot. The real state stays here; strategies get only a player's view of it. */
export class SelfPlay {
  private readonly kernel: Kernel;
  private readonly recipe: BotRecipe;
  private readonly options: SelfPlayOptions;
  private readonly pacer: Pacer;
  private readonly state: State;
  private readonly moves: Int32Array;
  private readonly mind: { look(state: State): OpenView; greedy: Strategy; think: Strategy } | null = null;
  /** Set for a bot that never thinks further, and so can run inside the engine. */
  private readonly greedy: PlayoutBot['greedy'];

  constructor(subject: Level | Kernel, bot: BotName | Bot, options: SelfPlayOptions = {}) {
    checkBot(bot);
    checkAmount('nodes', options.nodes, 1);
    this.kernel = 'board' in subject ? createKernel(subject) : subject;
    this.recipe = typeof bot === 'string' ? RECIPES[bot] : recipeOf(bot);
    this.options = options;
    this.pacer = new Pacer(this.kernel);
    this.state = this.kernel.createState();
    this.moves = this.kernel.createMoveList();
    if (bot === 'random') return;
    if (this.recipe.random + this.recipe.greedy === 1)
      this.greedy = { share: this.recipe.greedy, appraiser: greedyAppraiser(this.kernel) };
    const look = this.kernel.createViewer();
    const view = look(this.state);
    this.mind = { look, greedy: greedyStrategy(view), think: this.recipe.think(view, options.weights) };
  }

  *play(levelSeed: number, botSeed: number): Work<never, GameRecord> {
    this.kernel.start(this.state, levelSeed);
    return yield* this.playFrom(this.state, botSeed);
  }

  *playFrom(start: State, botSeed: number): Work<never, GameRecord> {
    const { kernel, state } = this;
    const { extraMoves = 0, heat, leftovers } = this.options;
    const random = new Random(botSeed);
    const record = new GameRecord();
    yield;
    kernel.copy(start, state);
    const limit = kernel.movesLeft(state);
    yield* this.playOut(record, Number.isFinite(limit) ? limit : MOVE_CAP, random, botSeed, heat);
    record.won = kernel.isWon(state);
    record.score = kernel.score(state);
    record.goalsLeft = kernel.level.goals.map((_, goal) => kernel.goalLeft(state, goal));
    const couldGoOn = !record.won && !record.dead && !kernel.isLost(state);
    record.stopped = couldGoOn && !Number.isFinite(limit);
    if (leftovers) kernel.countTargets(state, leftovers);
    if (record.won) record.wonAfter = record.movesPlayed;
    else if (extraMoves > 0 && couldGoOn && !record.stopped) {
      // It goes on as the same game would have with a longer limit.
      const overtime = new GameRecord();
      overtime.movesPlayed = record.movesPlayed;
      kernel.setMovesLeft(state, extraMoves);
      yield* this.playOut(overtime, record.movesPlayed + extraMoves, random, botSeed, undefined);
      if (kernel.isWon(state)) record.wonAfter = overtime.movesPlayed;
    }
    return record;
  }

  private *playOut(
    record: GameRecord,
    limit: number,
    random: Random,
    botSeed: number,
    heat: Uint32Array | undefined,
  ): Work<never, void> {
    const { kernel, mind, recipe, state, moves } = this;
    const bot =
      mind === null || this.greedy ? { seed: deriveSeed(botSeed, 0), limit, greedy: this.greedy, heat } : null;
    const goesOn = (): boolean => record.movesPlayed < limit && !kernel.isWon(state);
    while (goesOn()) {
      if (bot !== null && kernel.playOut(state, bot, record) > 0) {
        if (goesOn()) yield;
        continue;
      }
      const count = kernel.listMoves(state, moves);
      if (count === 0) break;
      const mood = random.next();
      const { nodes } = record;
      let move = moves[random.below(count)];
      if (mind !== null && mood >= recipe.random && count > 1) {
        const meter = new Meter(this.options.nodes ?? recipe.nodes);
        mind.look(state);
        move = yield* (mood < recipe.random + recipe.greedy ? mind.greedy : mind.think)(random, meter);
        record.nodes += meter.nodes;
      }
      this.commit(record, move, count, heat);
      if (this.pacer.isDueAfter(1 + record.nodes - nodes)) yield;
    }
    record.dead = goesOn() && !kernel.isLost(state);
  }

  private commit(record: GameRecord, move: number, choices: number, heat: Uint32Array | undefined): void {
    const { kernel } = this;
    kernel.play(this.state, move, this.state);
    record.movesPlayed++;
    record.legalMoves += choices;
    record.cleared += kernel.lastTurn.cleared;
    record.rounds += kernel.lastTurn.rounds;
    if (kernel.lastTurn.shuffled) record.shuffles++;
    if (heat === undefined) return;
    for (const { row, column } of Object.values(kernel.swapOf(move))) heat[row * kernel.level.width + column]++;
  }
}
