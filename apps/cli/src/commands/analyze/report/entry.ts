import type { Level } from '@gemfall/core';
import { type BotName, findSpikes } from '@gemfall/solver';
import { plainText } from '../../../output/text.js';
import type { AnalysisRow } from '../measure.js';
import { hasGoals } from '../remarks.js';

/** A level with a row for each bot. The first bot is the one that the summary and the maps are about. */
export interface ReportEntry {
  readonly level: Level;
  readonly rows: AnalysisRow[];
}

export const titleOf = ({ level, rows }: ReportEntry): string => plainText(level.name || rows[0].file);

/** The bots that played every level. They come first in each entry. */
export const commonBots = ([{ rows }]: readonly ReportEntry[]): BotName[] =>
  rows.filter(({ added }) => !added).map(({ bot }) => bot);

/** For each level, the rows of the bots that find it much harder than its neighbours. */
export function spikesIn(entries: readonly ReportEntry[]): AnalysisRow[][] {
  const spikes = entries.map((): AnalysisRow[] => []);
  for (const bot of commonBots(entries).keys())
    for (const index of findSpikes(entries.map(({ rows }) => (hasGoals(rows[bot]) ? rows[bot] : null))))
      spikes[index].push(entries[index].rows[bot]);
  return spikes;
}

/** The bots are named unless it is a spike for all that played. */
export const spikeText = (rows: readonly AnalysisRow[]): string =>
  rows.length === rows[0].bots.length ? 'spike' : `spike for ${rows.map(({ bot }) => bot).join(', ')}`;
