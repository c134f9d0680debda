import { type Command, Option } from 'commander';
import { usageFault } from '../faults.js';
import { targetOf } from '../input/project.js';
import type { Source } from '../input/sources.js';
import { band, columnTitles } from '../options/lab-values.js';
import type { LevelOptions } from '../options/shared.js';
import type { Band } from './figures.js';
import { createPeeker } from './pack.js';
import type { NamedColumns } from './sheet/columns.js';

export interface TargetFlags extends LevelOptions {
  readonly winRate?: Band;
  readonly rampTo?: Band;
  readonly targets?: string;
  readonly columns?: NamedColumns;
}

export function addTargetOptions(command: Command): void {
  const sheet = new Option('--targets <file>', 'a CSV with a level and its target in each row');
  command
    .option('--win-rate <lo-hi>', 'the band that levels should be won within', band)
    .option('--ramp-to <lo-hi>', "the last level's band; those between move evenly towards it", band)
    .addOption(sheet.conflicts(['winRate', 'rampTo']))
    .option('--columns <pairs>', 'its titles, as in "level=Stage,target=Plan"; also low and high', columnTitles);
}

/** The band of each file that has one: from the flags, or else from its project. */
export async function bandsFor(sources: readonly Source[], options: TargetFlags): Promise<Map<string, Band>> {
  const { winRate: first, rampTo: last = first, targets } = options;
  if (targets !== undefined) {
    const peek = await createPeeker(options);
    const levels = sources.map((source) => ({ file: source.file, name: peek(source)?.name ?? '' }));
    const { bands, ...notes } = (await import('./targets-sheet.js')).readTargets(targets, levels, options.columns);
    (await import('./sheet/sheet.js')).printSheetNotes(targets, notes);
    return bands;
  }
  if (options.columns) throw usageFault('--columns needs --targets, the sheet whose columns it names');
  if (!last) {
    const bands = sources.map(({ file }) => [file, targetOf(file)] as const);
    return new Map(bands.flatMap(([file, band]) => (band ? [[file, band]] : [])));
  }
  if (!first) throw usageFault('--ramp-to needs --win-rate, the band of the first level');
  const edge = (index: number, end: 0 | 1): number =>
    Number((first[end] + ((last[end] - first[end]) * index) / Math.max(1, sources.length - 1)).toFixed(4));
  return new Map(sources.map(({ file }, index) => [file, [edge(index, 0), edge(index, 1)]]));
}
