import { type LevelFile, makeLevel } from '@gemfall/core';
import type { Band } from '../analysis/band.js';
import { nameOfBot, ownBots } from '../bots/own-bot.js';
import { optionFault } from '../work/options.js';
import { letEventsIn, runWork } from '../work/work.js';
import { checkRequest } from './check-request.js';
import { makeOne } from './make-one.js';
import type { GeneratedLevel, GenerateJob, GenerateOptions } from './request.js';

const MAX_VARIATIONS = 8;

function bandAt(first: Band, last: Band, share: number): Band {
  const edge = (end: 0 | 1): number => Number((first[end] + share * (last[end] - first[end])).toFixed(4));
  return [edge(0), edge(1)];
}

/** What a player would notice; a new name or seed does not make a new level. */
function identityOf({ board, jelly, locks, covers, portals, belts, walls, groups, goals, moves }: LevelFile): string {
  return JSON.stringify([board, jelly, locks, covers, portals, belts, walls, groups, goals, moves]);
}

/**
 * Makes distinct levels, each confirmed by games on fresh seeds or by a proof. The same options give the same levels.
 * A request that cannot be met rejects with a GemfallError that says why.
 */
export async function generate(options: GenerateOptions = {}): Promise<GeneratedLevel[]> {
  checkRequest(options);
  const {
    count = 1,
    rampTo,
    bands,
    template,
    helpers,
    signal,
    onLevel,
    onProgress,
    plugins: given,
    ...wishes
  } = options;
  const plugins = template?.plugins ?? given ?? [];
  const levels: GeneratedLevel[] = [];
  let attempts = 0;
  const countAttempts = (more: number): void => {
    attempts += more;
    onProgress?.({ levels: levels.length, count, attempts });
  };
  const start = (index: number, variation: number): Promise<GeneratedLevel> => {
    signal?.throwIfAborted();
    const winRate =
      wishes.winRate && rampTo ? bandAt(wishes.winRate, rampTo, index / Math.max(1, count - 1)) : wishes.winRate;
    const job: GenerateJob = {
      ...wishes,
      bot: wishes.bot && nameOfBot(wishes.bot),
      winRate: bands?.[index] ?? winRate,
      template: template && makeLevel(template),
      index,
      variation,
    };
    const making = helpers
      ? helpers.run(job)
      : runWork(
          makeOne(job, plugins, ownBots(wishes.bot), () => countAttempts(1)),
          { signal },
        );
    // A level started ahead of its turn may fail before anyone awaits it.
    making.catch(() => undefined);
    return making;
  };

  const ahead: Promise<GeneratedLevel>[] = [];
  const seen = new Set<string>();
  for (let index = 0; index < count; index++) {
    while (ahead.length < (helpers?.count ?? 1) && index + ahead.length < count)
      ahead.push(start(index + ahead.length, 0));
    let made = await (ahead.shift() as Promise<GeneratedLevel>);
    for (let variation = 1; seen.has(identityOf(made.level)); variation++) {
      if (variation > MAX_VARIATIONS)
        throw optionFault(`level ${index + 1} could not be made: the request allows too few different levels`);
      made = await start(index, variation);
    }
    seen.add(identityOf(made.level));
    levels.push(made);
    onLevel?.(made, index);
    countAttempts(helpers ? made.attempts : 1);
    // Small puzzles can each finish within one turn, and a run of them would shut out a cancel.
    await letEventsIn();
  }
  return levels;
}
