import type { Level } from '@gemfall/core';
import { createKernel, type FullKernel, type FullView, type PlayoutBot, type State } from '@gemfall/core/internal';
import type { Weights } from '../evaluate/weights.js';
import { Meter } from '../hints/meter.js';
import { checkAmount } from '../work/options.js';
import { Pacer } from '../work/pacer.js';
import { deriveSeed, Random } from '../work/random.js';
import type { Work } from '../work/work.js';
import type { BotName, BotRecipe } from './bots.js';
import { GameRecord } from './game-record.js';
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
  /** A special to put on a gem that chance picks, before the first move. */
  readonly booster?: string;
  /** Sees each move within the limit, and the state before it. The games stay the same, but are slower. */
  readonly onMove?: (before: State, move: number) => void;
}

interface Mind {
  look(state: State): FullView;
  readonly greedy: Strategy;
  readonly think: Strategy;
}

/** A game under way. */
export interface Sitting {
  readonly record: GameRecord;
  readonly botSeed: number;
  readonly hasLimit: boolean;
  /** The record that moves are added to, which past the limit is a spare one, and how it is to be filled. */
  counted: GameRecord;
  stretch: PlayoutBot;
}

/** Plays whole games with a bot. The real state stays here; strategies get only a player's view of it. */
export class SelfPlay {
  private readonly kernel: FullKernel;
  private readonly recipe: BotRecipe;
  private readonly options: SelfPlayOptions;
  private readonly pacer: Pacer;
  private readonly state: State;
  private readonly before: State;
  private readonly moves: Int32Array;
  /** For moves that are chosen outside the engine. It is made when first needed, since the quick bots seldom do. */
  private mind: Mind | undefined;
  /** Set for a bot that never thinks further, and so can run inside the engine. */
  private readonly greedy: PlayoutBot['greedy'];
  private readonly runsInEngine: boolean = true;

  constructor(subject: Level | FullKernel, bot: BotName | Bot, options: SelfPlayOptions = {}) {
    checkBot(bot);
    checkAmount('nodes', options.nodes, 1);
    this.kernel = 'board' in subject ? createKernel(subject) : subject;
    this.recipe = recipeOf(bot);
    this.options = options;
    this.pacer = new Pacer(this.kernel);
    this.state = this.kernel.createState();
    this.before = this.kernel.createState();
    this.moves = this.kernel.createMoveList();
    if (this.recipe.random === 1) return;
    if (this.recipe.random + this.recipe.greedy === 1)
      this.greedy = { share: this.recipe.greedy, appraiser: greedyAppraiser(this.kernel) };
    else this.runsInEngine = false;
  }

  *play(levelSeed: number, botSeed: number): Work<never, GameRecord> {
    return yield* this.finish(this.deal(levelSeed, botSeed));
  }

  *playFrom(start: State, botSeed: number): Work<never, GameRecord> {
    this.kernel.copy(start, this.state);
    return yield* this.finish(this.sitDown(botSeed));
  }

  deal(levelSeed: number, botSeed: number): Sitting {
    this.kernel.start(this.state, levelSeed);
    if (this.options.booster !== undefined) this.kernel.placeSpecial(this.state, this.options.booster);
    return this.sitDown(botSeed);
  }

  /** Most games of a bot that runs inside the engine need no pause. Returns false for one that is left to `finish`. */
  playAtOnce(sitting: Sitting): boolean {
    if (!this.runsInEngine || this.options.onMove) return false;
    do {
      this.kernel.playOut(this.state, sitting.stretch, sitting.counted);
      if (this.goesOn(sitting)) return false;
    } while (this.goPastLimit(sitting));
    return true;
  }

  *finish(sitting: Sitting): Work<never, GameRecord> {
    const random = new Random(sitting.botSeed);
    yield;
    do yield* this.playStretch(sitting, random);
    while (this.goPastLimit(sitting));
    return sitting.record;
  }

  private createMind(): Mind {
    const look = this.kernel.createViewer();
    const view = look(this.state);
    return { look, greedy: greedyStrategy(view), think: this.recipe.think(view, this.options.weights) };
  }

  private sitDown(botSeed: number): Sitting {
    const movesLeft = this.kernel.movesLeft(this.state);
    const hasLimit = Number.isFinite(movesLeft);
    const limit = hasLimit ? movesLeft : MOVE_CAP;
    const stretch = { seed: deriveSeed(botSeed, 0), limit, greedy: this.greedy, heat: this.options.heat };
    const record = new GameRecord();
    return { record, botSeed, hasLimit, counted: record, stretch };
  }

  private goesOn({ counted, stretch }: Sitting): boolean {
    return counted.movesPlayed < stretch.limit && !this.kernel.isWon(this.state);
  }

  /** Records how a stretch ended. A game that ran out of moves then goes on, once, as it would with a longer limit. */
  private goPastLimit(sitting: Sitting): boolean {
    const { kernel, state } = this;
    const { record, counted, stretch } = sitting;
    const { extraMoves = 0, leftovers } = this.options;
    const isWon = kernel.isWon(state);
    if (isWon) record.wonAfter = counted.movesPlayed;
    if (counted !== record) return false;
    record.won = isWon;
    record.score = kernel.score(state);
    for (let goal = 0; goal < kernel.level.goals.length; goal++) record.goalsLeft.push(kernel.goalLeft(state, goal));
    if (leftovers) kernel.countTargets(state, leftovers);
    record.timedOut = !isWon && kernel.isLost(state);
    if (isWon || record.dead || record.timedOut) return false;
    record.stopped = !sitting.hasLimit;
    if (extraMoves === 0 || record.stopped) return false;
    sitting.counted = new GameRecord();
    sitting.counted.movesPlayed = record.movesPlayed;
    sitting.stretch = {
      seed: stretch.seed,
      limit: record.movesPlayed + extraMoves,
      greedy: this.greedy,
      heat: undefined,
    };
    kernel.setMovesLeft(state, extraMoves);
    return true;
  }

  private *playStretch(sitting: Sitting, random: Random): Work<never, void> {
    const { kernel, recipe, state, moves } = this;
    const { counted: record, stretch } = sitting;
    const onMove = record === sitting.record ? this.options.onMove : undefined;
    while (this.goesOn(sitting)) {
      if (onMove) kernel.copy(state, this.before);
      const part = onMove ? { ...stretch, limit: record.movesPlayed + 1 } : stretch;
      if (this.runsInEngine && kernel.playOut(state, part, record) > 0) {
        onMove?.(this.before, kernel.lastPlayedOut());
        if (this.goesOn(sitting)) yield;
        continue;
      }
      const count = kernel.listMoves(state, moves);
      if (count === 0) break;
      const mood = random.next();
      const { nodes } = record;
      let move = moves[random.below(count)];
      if (mood >= recipe.random && count > 1) {
        const meter = new Meter(this.options.nodes ?? recipe.nodes);
        this.mind ??= this.createMind();
        const { mind } = this;
        mind.look(state);
        move = yield* (mood < recipe.random + recipe.greedy ? mind.greedy : mind.think)(random, meter);
        record.nodes += meter.nodes;
      }
      this.commit(record, move, count, stretch.heat);
      onMove?.(this.before, move);
      if (this.pacer.isDueAfter(1 + record.nodes - nodes)) yield;
    }
    record.dead = this.goesOn(sitting) && !kernel.isLost(state);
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
