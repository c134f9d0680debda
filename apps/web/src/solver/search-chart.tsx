import type { SolveProgress } from '@gemfall/solver';
import type { ReactNode } from 'react';

const [WIDTH, HEIGHT] = [300, 116];
const PLOT = { left: 22, right: 262, top: 8, bottom: 98 };

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 }).format;

/** Drawn against the left axis, in moves. */
const LINES = [
  ['bestLength', 'Best'],
  ['depth', 'Depth'],
  ['lowerBound', 'Bound'],
] as const;

function Plot({ history }: { history: readonly SolveProgress[] }): ReactNode {
  const ms = Math.max(1, history.at(-1)?.ms ?? 1000);
  const nodes = Math.max(1, history.at(-1)?.nodes ?? 1000);
  const moves =
    2 * Math.ceil(Math.max(3, ...history.flatMap((point) => LINES.map(([key]) => point[key] ?? 0))) / 2 + 0.5);
  const x = (time: number): number => PLOT.left + ((PLOT.right - PLOT.left) * time) / ms;
  const y = (share: number): number => PLOT.bottom - (PLOT.bottom - PLOT.top) * share;
  const stairs = (key: (typeof LINES)[number][0]): string =>
    history
      .filter((point) => point[key] !== null)
      .map(
        (point, index) => `${index === 0 ? `M${x(point.ms)} ` : `H${x(point.ms)}V`}${y((point[key] ?? 0) / moves)}h0`,
      )
      .join('');
  const area = history.map((point) => `L${x(point.ms)} ${y(point.nodes / nodes)}`).join('');
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Nodes, depth and bounds over time">
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <path className="rule" d={`M${PLOT.left} ${y(share)}H${PLOT.right}`} />
          <text x={PLOT.left - 5} y={y(share) + 3.5} textAnchor="end">
            {share * moves}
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
      {LINES.map(([key]) => (
        <path key={key} className={`line ${key}`} d={stairs(key)} />
      ))}
    </svg>
  );
}

/** The latest figures, which double as the key to the chart under them. */
export function SearchChart({ history }: { history: readonly SolveProgress[] }): ReactNode {
  const latest = history.at(-1);
  return (
    <div className="search-chart">
      <dl>
        {[...LINES, ['nodes', 'Nodes'] as const].map(([key, label]) => (
          <div key={key} className={key}>
            <dt>{label}</dt>
            <dd>{latest && latest[key] !== null ? compact(latest[key]) : '–'}</dd>
          </div>
        ))}
      </dl>
      <Plot history={history} />
    </div>
  );
}
