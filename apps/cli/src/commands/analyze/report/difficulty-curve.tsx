import type { JSX } from 'preact';
import { wholePercent } from '../../../lab/figures.js';
import type { AnalysisRow } from '../measure.js';
import { hasGoals } from '../remarks.js';
import { type Point, placedAt, type Series } from './chart.js';
import { commonBots, type ReportEntry, spikeText, titleOf } from './entry.js';
import { LevelChart, levelX } from './level-chart.js';

/** A bot's line, with the first's interval, and the model's if there is one. */
function linesOf(entries: readonly ReportEntry[]): Series[] {
  const pointsOf = (bot: number, rateOf: (row: AnalysisRow) => number | undefined): Point[] =>
    entries.flatMap(({ rows }, index): Point[] => {
      const rate = hasGoals(rows[bot]) ? rateOf(rows[bot]) : undefined;
      return rate === undefined ? [] : [[levelX(index, entries.length), rate]];
    });
  const edge = (end: 0 | 1): Point[] => pointsOf(0, ({ interval }) => interval[end]);
  const bots = commonBots(entries).map((bot, index) => ({
    name: `bot${index}`,
    key: index === 0 ? `${bot}, with its 95% interval` : bot,
    points: pointsOf(index, ({ winRate }) => winRate),
    range: index === 0 ? [[...edge(1), ...edge(0).reverse()]] : undefined,
  }));
  const points = pointsOf(0, ({ predictedWinRate }) => predictedWinRate);
  return points.length > 0 ? [{ name: 'players', key: 'players, predicted', points }, ...bots] : bots;
}

/** A box for each level that has a band. */
function targetOf(entries: readonly ReportEntry[]): Series[] {
  const boxes = entries.flatMap(({ rows: [{ band }] }, index): Point[][] => {
    if (!band) return [];
    const [left, right] = [index / entries.length, (index + 1) / entries.length];
    return [[...band.map((rate): Point => [left, rate]), ...band.toReversed().map((rate): Point => [right, rate])]];
  });
  return boxes.length > 0 ? [{ name: 'target', key: 'target', points: [], range: boxes }] : [];
}

/** Each bot's win rate over the levels, in order. */
export function DifficultyCurve({ entries, spikes }: { entries: ReportEntry[]; spikes: AnalysisRow[][] }): JSX.Element {
  const names = entries.map((entry, index) => {
    const [first] = entry.rows;
    return `${index + 1} ${titleOf(entry)}${hasGoals(first) ? `: ${wholePercent(first.winRate)}` : ''}`;
  });
  const marks = spikes.flatMap((rows, index) =>
    rows.map(({ winRate }) => <span class="spike" style={placedAt([levelX(index, entries.length), winRate])} />),
  );
  return (
    <LevelChart series={[...linesOf(entries), ...targetOf(entries)]} names={names} marks={marks} markKey="spike">
      <p class="spikes">
        {marks.length === 0 ? 'No level is much harder than its neighbours.' : 'Much harder than their neighbours:'}
        {spikes.map(
          (rows, index) =>
            rows.length > 0 && (
              <a href={`#level-${index + 1}`}>{`${index + 1} ${titleOf(entries[index])}: ${spikeText(rows)}`}</a>
            ),
        )}
      </p>
    </LevelChart>
  );
}
