import type { Level } from '@gemfall/core';
import { type TuneOptions, type Tuning, tune } from '@gemfall/solver';
import type { LevelContext } from '../../batch/batch.js';
import { messageOf, usageFault } from '../../faults.js';
import { type LoadedLevel, type LoadOptions, loadLevel } from '../../input/load.js';
import type { Source } from '../../input/sources.js';
import { editedFile, withStoredStars } from '../../input/store.js';
import { editsBetween, editsText } from '../../lab/edits.js';
import type { Band } from '../../lab/figures.js';
import type { PackSource } from '../../lab/pack.js';
import { isOnOtherDeals, onRunner } from '../../lab/play.js';
import { printWarning } from '../../output/streams.js';
import type { TunedRow } from './layout.js';
import type { OutFolder } from './out-folder.js';

export interface Request {
  readonly settings: Omit<TuneOptions, 'winRate'>;
  readonly loadOptions: LoadOptions;
  readonly folder: OutFolder;
}

type Outcome = Omit<Tuning, 'status'> & Pick<TunedRow, 'status'>;

function tunedBytes(source: PackSource, before: Level, after: Level, options: LoadOptions): Uint8Array {
  const bytes = source.read();
  const now = loadLevel(source, { ...options, quiet: true }, bytes).level;
  // Tuning takes a while, and with --force the file may be the very one that its author is editing.
  if (editsBetween(before, now).length > 0) throw usageFault('it was edited while it was being tuned');
  try {
    return editedFile(source, after, options, bytes);
  } catch (error) {
    throw usageFault(`${messageOf(error)}; set by hand: ${editsText(editsBetween(before, after))}`);
  }
}

/** Tunes a level in ways that its file can hold. It prints and writes nothing. */
export async function tuneWithinFile(
  source: Source,
  level: Level,
  options: TuneOptions,
  loadOptions: LoadOptions,
): Promise<Tuning> {
  const bytes = source.read();
  const accepts = (changed: Level): boolean => {
    try {
      return Boolean(editedFile(source, changed, loadOptions, bytes));
    } catch {
      return false;
    }
  };
  const tuning = await tune(level, { ...options, accepts });
  if (tuning.status !== 'tuned') return tuning;
  return { ...tuning, level: withStoredStars(source, level, tuning.level, loadOptions) };
}

/** What tuning did to `given`, in words. */
export function changesText(given: Level, { level, changes }: Pick<Tuning, 'level' | 'changes'>): string {
  const numbers = editsBetween(given, level).filter(({ what, from }) => from !== undefined && what !== 'colors');
  return [...changes, editsText(numbers)].filter(Boolean).join(', ');
}

/** Writes the level to the folder: tuned, or as it was, so that the pack there is whole. */
export async function tuneFile(
  source: PackSource,
  { file, level, moves }: LoadedLevel,
  band: Band | undefined,
  { settings, loadOptions, folder }: Request,
  context: LevelContext,
): Promise<TunedRow> {
  if (moves.length > 0) throw usageFault('this is a saved game, whose moves need its level as it is');
  const outcome: Outcome = band
    ? await tuneWithinFile(
        source,
        level,
        { ...settings, winRate: band, ...onRunner(context, level.name || source.place) },
        loadOptions,
      )
    : { status: 'skipped', level, before: null, confirmed: null, changes: [], reason: 'it has no target' };
  const { status, before, confirmed, prediction, reason } = outcome;
  const edits = editsBetween(level, outcome.level);
  const isTuned = status === 'tuned';
  const out = folder.write(source, isTuned ? tunedBytes(source, level, outcome.level, loadOptions) : source.read());
  if (isTuned && level.par !== null) printWarning(`${out}: its par of ${level.par} was kept, and may no longer fit`);
  return {
    ...{ file, status, out, name: level.name, band: band ?? null, before },
    ...(confirmed ?? { games: null, winRate: null, interval: null }),
    ...{ predictedInterval: prediction?.interval, extrapolated: prediction?.extrapolated },
    ...{
      edits,
      changes: changesText(level, outcome),
      moveLimit: outcome.level.moves,
      reason,
    },
    otherDeals: confirmed !== null && isOnOtherDeals(level, settings),
  };
}
