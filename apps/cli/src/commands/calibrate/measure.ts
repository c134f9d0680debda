import {
  analyze,
  type BotName,
  type CalibrationSample,
  fitSkill,
  type PlayOptions,
  type SkillFit,
  skillBot,
} from '@gemfall/solver';
import { mapInOrder } from '../../batch/in-order.js';
import { messageOf, usageFault } from '../../faults.js';
import type { LoadedLevel } from '../../input/load.js';
import type { Runner } from '../../jobs/runner.js';
import { forEachBot } from '../../lab/play.js';
import { startProgress } from '../../output/progress.js';
import type { Results } from './players.js';

type Played = LoadedLevel & Results;

/** A skill is judged by its mean over levels, which needs far fewer games than each level's own rate. */
const SEARCH = { games: 50, levels: 60 };

export async function measure(
  played: readonly Played[],
  bots: readonly BotName[],
  settings: PlayOptions,
  runner: Runner,
): Promise<CalibrationSample[]> {
  const samples: CalibrationSample[] = [];
  const bar = startProgress(played.length);
  const progress = (): void => bar.update(samples.length, `${samples.length}/${played.length}  ${bots.join(', ')}`);
  const sampleOf = async ({ file, level, attempts, wins }: Played): Promise<CalibrationSample> => {
    const analyses = await forEachBot(bots, { runner, progress }, (play) =>
      analyze(level, { ...settings, ...play, extraMoves: 0 }),
    ).catch((error) => Promise.reject(usageFault(`${file}: ${messageOf(error)}`)));
    return { attempts, wins, analyses };
  };
  try {
    await mapInOrder(played, { width: runner.slots + 1, signal: runner.signal }, sampleOf, (one) => samples.push(one));
  } finally {
    bar.stop();
  }
  runner.signal.throwIfAborted();
  return samples;
}

/** Searches on levels spread evenly over the pack. */
export function findPlayersSkill(played: readonly Played[], settings: PlayOptions, runner: Runner): Promise<SkillFit> {
  const some = played.filter((_, index) => index % Math.ceil(played.length / SEARCH.levels) === 0);
  const quick = { ...settings, games: Math.min(settings.games ?? SEARCH.games, SEARCH.games) };
  return fitSkill(
    some.map(({ wins, attempts }) => wins / attempts),
    async (skill) =>
      (await measure(some, [skillBot(skill)], quick, runner)).map(({ analyses: [{ wins, games }] }) => wins / games),
  );
}
