import type { ReactNode } from 'react';
import { counted } from '../../board/describe.js';

const WIDTH = 300;
const HEIGHT = 92;
const [LEFT, RIGHT, TOP, BOTTOM] = [36, WIDTH - 10, 8, HEIGHT - 18];

export const percent = (rate: number): string => `${Math.round(rate * 100)}%`;

interface WinCurveProps {
  /** The share of games won within each number of moves, from 0. */
  readonly rates: readonly number[];
  readonly limit: number | null;
}

export function WinCurve({ rates, limit }: WinCurveProps): ReactNode {
  const last = rates.length - 1;
  const x = (moves: number): number => LEFT + ((RIGHT - LEFT) * moves) / Math.max(1, last);
  const y = (rate: number): number => BOTTOM - (BOTTOM - TOP) * rate;
  const line = rates.map((rate, moves) => `${x(moves)},${y(rate)}`).join(' ');
  const marked = limit !== null && limit <= last ? limit : null;
  return (
    <svg
      className="win-curve"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Win rate against move limit, reaching ${percent(rates[last])} at ${counted(last, 'move')}`}
    >
      {[0, 0.5, 1].map((rate) => (
        <g key={rate}>
          <line x1={LEFT} x2={RIGHT} y1={y(rate)} y2={y(rate)} />
          <text x={LEFT - 6} y={y(rate) + 4} textAnchor="end">
            {percent(rate)}
          </text>
        </g>
      ))}
      <polygon points={`${LEFT},${BOTTOM} ${line} ${x(last)},${BOTTOM}`} />
      <polyline points={line} />
      {marked !== null && <circle cx={x(marked)} cy={y(rates[marked])} r="4.5" />}
      <text x={LEFT} y={HEIGHT - 3}>
        0
      </text>
      <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 3} textAnchor="middle">
        move limit
      </text>
      <text x={RIGHT} y={HEIGHT - 3} textAnchor="end">
        {last}
      </text>
    </svg>
  );
}
