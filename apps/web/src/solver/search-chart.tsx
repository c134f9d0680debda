import type { SolveProgress } from '@gemfall/solver';
import { memo, type ReactNode } from 'react';

const [WIDTH, HEIGHT] = [300, 116];
const PLOT = { left: 30, right: 262, top: 8, bottom: 98 };

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 }).format;

type Series = 'bestLength' | 'depth' | 'lowerBound' | 'bestScore';
/** Drawn against the left axis. */
type Lines = readonly (readonly [key: Series, label: string])[];

const IN_MOVES: Lines = [
  ['bestLength', 'Best'],
  ['depth', 'Depth'],
  ['lowerBound', 'Bound'],
];
const IN_POINTS: Lines = [['bestScore', 'Best score']];

interface ChartProps {
  readonly history: readonly SolveProgress[];
  readonly isForScore: boolean;
}

const Plot = memo(function Plot({ history, isForScore }: ChartProps): ReactNode {
  const [lines, step] = isForScore ? [IN_POINTS, 1000] : [IN_MOVES, 2];
  const ms = Math.max(1, history.at(-1)?.ms ?? 1000);
  const nodes = Math.max(1, history.at(-1)?.nodes ?? 1000);
  const highest = Math.max(3, ...history.flatMap((point) => lines.map(([key]) => point[key] ?? 0)));
  const top = step * Math.ceil((highest + 1) / step);
  const x = (time: number): number => PLOT.left + ((PLOT.right - PLOT.left) * time) / ms;
  const y = (share: number): number => PLOT.bottom - (PLOT.bottom - PLOT.top) * share;
  const stairs = (key: Series): string =>
    history
      .filter((point) => point[key] !== null)
      .map((point, index) => `${index === 0 ? `M${x(point.ms)} ` : `H${x(point.ms)}V`}${y((point[key] ?? 0) / top)}h0`)
      .join('');
  const area = history.map((point) => `L${x(point.ms)} ${y(point.nodes / nodes)}`).join('');
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Nodes, ${isForScore ? 'and the best score' : 'depth and bounds'} over time`}
    >
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <path className="rule" d={`M${PLOT.left} ${y(share)}H${PLOT.right}`} />
          <text x={PLOT.left - 5} y={y(share) + 3.5} textAnchor="end">
            {compact(share * top)}
          </text>
          <text x={PLOT.right + 6} y={y(share) + 3.5}>
            {compact(Math.round(share * nodes))}
          </text>
          <text x={x(share * ms)} y={HEIGHT - 3} textAnchor="middle">
            {ms < 1000 ? `${Math.round(share * ms)} ms` : `${((share * ms) / 1000).toFixed(1)} s`}
          </text>
        </g>
      ))}
      <path className="nodes" d={`M${x(0)} ${y(0)}${area}V${y(0)}z`} />
      {lines.map(([key]) => (
        <path key={key} className={`line ${key}`} d={stairs(key)} />
      ))}
    </svg>
  );
});

/** The latest figures, which double as the key to the chart under them. */
export function SearchChart({ history, isForScore }: ChartProps): ReactNode {
  const latest = history.at(-1);
  return (
    <div className="search-chart">
      <dl>
        {[...(isForScore ? IN_POINTS : IN_MOVES), ['nodes', 'Nodes'] as const].map(([key, label]) => (
          <div key={key} className={key}>
            <dt>{label}</dt>
            <dd>{latest && latest[key] !== null ? compact(latest[key]) : '–'}</dd>
          </div>
        ))}
      </dl>
      <Plot history={history} isForScore={isForScore} />
    </div>
  );
}
