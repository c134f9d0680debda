import type { Calibration } from '@gemfall/solver';
import { pointsText } from '../../lab/figures.js';
import type { SheetNotes } from '../../lab/sheet/sheet.js';
import type { FormatOptions } from '../../options/shared.js';
import { createRowPrinter } from '../../output/row-printer.js';
import type { FileRow, Layout } from '../../output/rows.js';
import { print, printNote, printWarning } from '../../output/streams.js';
import { counted, grouped, jsonLine, percent } from '../../output/text.js';
import type { Results } from './players.js';

export interface PlayedLevel extends FileRow, Results {
  readonly name: string;
}

interface FitRow extends PlayedLevel {
  readonly winRate: number;
  /** By a fit that did not see this level. */
  readonly predictedWinRate: number;
}

const layout: Layout<FitRow> = {
  table: [
    { title: 'attempts', width: 9, align: 'right', text: ({ attempts }) => grouped(attempts) },
    { title: 'players', align: 'right', text: ({ winRate }) => percent(winRate) },
    { title: 'predicted', align: 'right', text: ({ predictedWinRate }) => percent(predictedWinRate) },
    { title: 'off by', align: 'right', text: (row) => pointsText(row.predictedWinRate - row.winRate) },
  ],
  csv: ['name', 'attempts', 'wins', 'winRate', 'predictedWinRate'],
};

export async function printCalibration(
  { model, heldOut, warnings }: Calibration,
  played: readonly PlayedLevel[],
  notes: SheetNotes & { readonly skill: number | null },
  options: FormatOptions & { readonly out: string },
): Promise<void> {
  const { bots, levels, attempts, error, baselineError, beatsBaseline } = model;
  const fits = played.map(({ file, name, attempts, wins }, index) => ({
    ...{ file, name, attempts, wins },
    ...{ winRate: wins / attempts, predictedWinRate: heldOut[index] },
  }));
  const { out } = options;
  if (options.json) {
    print(jsonLine({ out, bots, levels, attempts, error, baselineError, beatsBaseline, warnings, ...notes, fits }));
  } else {
    const files = fits.map(({ file }) => file);
    const printRow = await createRowPrinter(layout, options, files);
    for (const row of fits) printRow(row);
    const points = (share: number): string => (100 * share).toFixed(1);
    const say = options.csv ? printNote : print;
    if (notes.skill !== null) say(`These players win about as often as skill-${notes.skill}.`);
    say(`Fitted ${bots.join(' and ')} to ${counted(attempts, 'attempt')} at ${levels} levels.`);
    say(
      `Mean error on unseen levels: ${points(error)} points, against ${points(baselineError)} for guessing the mean.`,
    );
  }
  for (const warning of warnings) printWarning(warning);
  printNote(`Wrote ${out}`);
}
