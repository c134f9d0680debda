import { type Level, makeLevel } from '@gemfall/core';
import { type BotName, type CompareOptions, compare, playsTheSame } from '@gemfall/solver';
import type { LevelContext } from '../../batch/batch.js';
import type { LoadedLevel } from '../../input/load.js';
import { editsBetween, editsText } from '../../lab/edits.js';
import { forEachBot, isOnOtherDeals } from '../../lab/play.js';
import type { ComparisonRow } from './layout.js';

export interface Request {
  readonly bots: readonly BotName[];
  readonly play: CompareOptions;
  readonly maxDrift?: number;
  readonly keepsLevels: boolean;
}

/** `own` is the version that the rows are named after: the new one, unless it was removed. */
export async function compareVersions(
  own: LoadedLevel,
  versions: { readonly before?: LoadedLevel; readonly after?: LoadedLevel },
  { bots, play, maxDrift = Number.POSITIVE_INFINITY, keepsLevels }: Request,
  context: LevelContext,
): Promise<ComparisonRow[]> {
  const { before, after } = versions;
  // A level without a partner is compared with itself, which plays it once.
  const [first, second] = [(before ?? own).level, (after ?? own).level];
  const results = await forEachBot(bots, context, (more) => compare(first, second, { ...play, ...more }));
  const status = !before ? 'added' : !after ? 'removed' : playsTheSame(first, second, play) ? 'same' : 'edited';
  const isRated = (level: Level | undefined): boolean => level !== undefined && level.goals.length > 0;
  // A level that lost its goals can no longer be won, which a gate must see.
  const isTested = before && after ? isRated(first) || isRated(second) : false;
  const edits = editsBetween(first, second);
  return results.map(({ bot, games, change, interval, significant, ...result }, index) => ({
    ...{ file: own.file, status, oldFile: before?.file ?? null, name: own.level.name, bot, games },
    before: isRated(before?.level) ? result.before : null,
    after: isRated(after?.level) ? result.after : null,
    ...(isTested ? { change, interval, significant } : { change: null, interval: null, significant: false }),
    drifted: isTested && (interval[0] > maxDrift || interval[1] < -maxDrift),
    meanScoreBefore: before ? result.meanScoreBefore : null,
    meanScoreAfter: after ? result.meanScoreAfter : null,
    ...{ edits, changes: editsText(edits) },
    otherDeals: isOnOtherDeals(own.level, play),
    levels: keepsLevels && index === 0 && status === 'edited' ? [makeLevel(first), makeLevel(second)] : undefined,
  }));
}
