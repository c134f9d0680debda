import type { JSX } from 'preact';
import { hasGoals, wholePercent } from '../layout.js';
import { Chart, type Point, placedAt, roundTicks } from './chart.js';
import { type ReportEntry, titleOf } from './level-card.js';

/** Beyond this, dots and numbers would run into each other on a phone. */
const FEW_LEVELS = 40;

/** Each bot's win rate over the levels, in order. `spikes` are indexes into `entries`. */
export function DifficultyCurve({ entries, spikes }: { entries: ReportEntry[]; spikes: number[] }): JSX.Element {
  const xOf = (index: number): number => (index + 0.5) / entries.length;
  const rated = entries.flatMap(({ rows }, index) => (hasGoals(rows[0]) ? [{ rows, x: xOf(index) }] : []));
  const edge = (end: 0 | 1): Point[] => rated.map(({ rows, x }) => [x, rows[0].interval[end]]);
  const series = entries[0].rows.map((_, index) => ({
    index,
    points: rated.map(({ rows, x }): Point => [x, rows[index].winRate]),
    range: index === 0 ? [...edge(1), ...edge(0).reverse()] : undefined,
    dotted: entries.length <= FEW_LEVELS,
  }));
  const numbers = new Set(roundTicks(entries.length, 11).map((number) => Math.max(1, number)));
  const describe = (index: number): string => {
    const { rows } = entries[index];
    return `${index + 1} ${titleOf(entries[index])}${hasGoals(rows[0]) ? `: ${wholePercent(rows[0].winRate)}` : ''}`;
  };
  return (
    <section class="overview">
      <h2>Win rate by level</h2>
      <p class="keys">
        {entries[0].rows.map(({ bot }, index) => (
          <span class={`key bot${index}`}>{index === 0 ? `${bot}, with its 95% interval` : bot}</span>
        ))}
        {spikes.length > 0 && <span class="key spike-key">spike</span>}
      </p>
      <Chart label="Win rate by level" series={series} ticks={[...numbers].map((number) => [xOf(number - 1), number])}>
        {spikes.map((index) => (
          <span class="spike" style={placedAt([xOf(index), entries[index].rows[0].winRate])} />
        ))}
        <nav aria-label="Levels">
          {entries.map((_, index) => (
            <a href={`#level-${index + 1}`} title={describe(index)}>
              <span hidden>{index + 1}</span>
            </a>
          ))}
        </nav>
      </Chart>
      <p class="spikes">
        {spikes.length === 0 ? 'No level is much harder than its neighbours.' : 'Much harder than their neighbours:'}
        {spikes.map((index) => (
          <a href={`#level-${index + 1}`}>{describe(index)}</a>
        ))}
      </p>
    </section>
  );
}
