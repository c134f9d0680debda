import { type Level, makeMove } from '@gemfall/core';
import { createKernel, type FullKernel, type State } from '@gemfall/core/internal';
import type { BotName } from '../bots/bots.js';
import type { GameRecord } from '../bots/game-record.js';
import { type Bot, botNamed } from '../bots/own-bot.js';
import { SelfPlay, type Sitting } from '../bots/self-play.js';
import { requireBatch, requireLevel, requireOptions } from '../work/arguments.js';
import { deriveSeed } from '../work/random.js';
import { type RunOptions, runWork, type Work } from '../work/work.js';
import { addGame, addSpecials, emptyTally, type Tally } from './tally.js';

/** A share of an analysis. It is plain data, so it can go to another thread or machine. */
export interface GameBatch {
  readonly bot: BotName;
  readonly nodes?: number;
  readonly seed: number;
  /** The numbers of the games to play. */
  readonly games: readonly number[];
  /** Level seeds for the games to take in turn, instead of one each from `seed`. */
  readonly deals?: readonly number[];
  /** Gives the bot seeds unrelated to those of the same games otherwise. */
  readonly replay: boolean;
  readonly extraMoves: number;
  readonly heat: boolean;
  readonly leftovers?: boolean;
  /** Counts the specials made and fired. */
  readonly specials?: boolean;
  /** Keeps each game's moves. */
  readonly lines?: boolean;
  /** A special that each game starts with. */
  readonly booster?: string;
}

export interface AnalysisProgress {
  readonly games: number;
  readonly wins: number;
  /** How many games there will be, the replays of unlucky seeds included. */
  readonly total: number;
}

// Each game has three seeds of its own: for the level, for the bot, and for the bot in a replay.
export const levelSeedOf = (seed: number, game: number): number => deriveSeed(seed, 3 * game);
export const dealOf = ({ seed, deals }: GameBatch, game: number): number =>
  deals ? deals[game % deals.length] : levelSeedOf(seed, game);
const botSeedOf = ({ seed, replay }: GameBatch, game: number): number => deriveSeed(seed, 3 * game + (replay ? 2 : 1));

const SLICE_MS = 1;

// A thread plays many batches of one level, and compiling it costs as much as several games.
const kernels = new WeakMap<Level, FullKernel>();

function kernelFor(level: Level): FullKernel {
  const kernel = kernels.get(level) ?? createKernel(level);
  kernels.set(level, kernel);
  return kernel;
}

function goalTargets(level: Level): number[] {
  if (level.goals.length === 0) return [];
  const kernel = kernelFor(level);
  const opening = kernel.createState();
  kernel.start(opening, 0);
  return level.goals.map((_, goal) => kernel.goalLeft(opening, goal));
}

/** What a batch needs to see of each move, if anything. */
function watcherOf(
  kernel: FullKernel,
  batch: GameBatch,
  tally: Tally,
): ((before: State, move: number) => void) | undefined {
  if (!batch.specials && !batch.lines) return undefined;
  const after = kernel.createState();
  return (before, move) => {
    if (batch.lines) tally.lines[tally.scores.length].push(makeMove(kernel.swapOf(move)));
    if (!batch.specials) return;
    const effects = kernel.playForEffects(before, move, after);
    for (const key of ['made', 'fired'] as const) for (const name of effects[key]) addSpecials(tally[key], name, 1);
    tally.combos += Number(effects.combo);
  };
}

export function* playBatch(level: Level, batch: GameBatch, bots?: readonly Bot[]): Work<AnalysisProgress, Tally> {
  const cellCounts = (isWanted?: boolean): Uint32Array | undefined =>
    isWanted ? new Uint32Array(level.width * level.height) : undefined;
  const [heat, leftovers] = [cellCounts(batch.heat), cellCounts(batch.leftovers)];
  const tally = {
    ...emptyTally(level),
    targets: goalTargets(level),
    lines: batch.lines ? batch.games.map(() => []) : [],
  };
  const selfPlay = new SelfPlay(kernelFor(level), botNamed(batch.bot, bots), {
    nodes: batch.nodes,
    extraMoves: batch.extraMoves,
    heat,
    leftovers,
    booster: batch.booster,
    onMove: watcherOf(kernelFor(level), batch, tally),
  });
  const total = batch.games.length;
  let wins = 0;
  const count = (record: GameRecord): void => {
    addGame(tally, record);
    wins += Number(record.won);
  };
  // A plain loop, since a generator for each short game would cost every thread more to compile than to run.
  const playSlice = (): Sitting | null => {
    const end = performance.now() + SLICE_MS;
    do {
      const game = batch.games[tally.scores.length];
      const sitting = selfPlay.deal(dealOf(batch, game), botSeedOf(batch, game));
      if (!selfPlay.playAtOnce(sitting)) return sitting;
      count(sitting.record);
    } while (tally.scores.length < total && performance.now() < end);
    return null;
  };
  while (tally.scores.length < total) {
    const unfinished = playSlice();
    if (unfinished) count(yield* selfPlay.finish(unfinished));
    yield { games: tally.scores.length, wins, total };
  }
  if (heat) tally.heat = [...heat];
  if (leftovers) tally.leftovers = [...leftovers];
  return tally;
}

/**
 * Plays a batch that `analyze` handed to `distribute`. Give the result back unchanged, or by way of JSON.
 * A batch only names its bot, so one of your own must be among `bots`.
 */
export function helpAnalyze(
  level: Level,
  batch: GameBatch,
  options: RunOptions<AnalysisProgress> & { readonly bots?: readonly Bot[] } = {},
): Promise<Tally> {
  requireBatch(batch);
  requireLevel(level);
  requireOptions(options, 'bots');
  return runWork(playBatch(level, batch, options.bots), options);
}
