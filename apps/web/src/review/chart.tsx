import './chart.css';
import type { Review } from '@gemfall/solver';
import type { CSSProperties, ReactNode } from 'react';
import { figure, titleOf, VERDICTS } from './wording.js';

interface ChartProps {
  readonly review: Review;
  /** Counted among the moves reviewed. */
  readonly place: number;
  readonly onPlace: (place: number) => void;
}

/** Three heights for each move: before it, after the choice, and after the refill. */
function heightsOf({ moves, measure, horizon }: Review): number[][] {
  // An endless score only ever rises, so its chart leaves out what any move would have earned.
  let last = measure === 'score' && horizon !== null ? 0 : null;
  return moves.map(({ before, choice, luck, after }) => {
    if (last === null) return [before, before + choice, after];
    const start = last;
    last += choice + luck;
    return [start, start + choice, last];
  });
}

/** The course of a game. Each move has two strokes, its choice and then its luck, and a fault has a
 * stem up to where the better move led. A slider lies over them all. */
export function Chart({ review, place, onPlace }: ChartProps): ReactNode {
  const { moves, total, measure } = review;
  const heights = heightsOf(review);
  const [low, high] =
    measure === 'chance' || moves.length === 0 ? [0, 1] : [Math.min(...heights.flat()), Math.max(...heights.flat())];
  const yOf = (height: number): number => 100 * (1 - (height - low) / (high - low || 1));
  const points = heights.map((three, move) => three.map((height, step) => `${move + step / 2} ${yOf(height)}`));
  const strokes = (first: number): string => points.map((three) => `M${three[first]}L${three[first + 1]}`).join('');
  const missed = moves.map(({ verdict, cost }, move) =>
    VERDICTS[verdict].isFault ? `M${points[move][1]}V${Math.max(0, yOf(heights[move][1] + cost))}` : '',
  );
  const chosen = moves[place];
  return (
    <figure className="chart" style={{ '--moves': total } as CSSProperties}>
      <figcaption>
        {titleOf(review)} <span className="key choice">Choice</span> <span className="key luck">Luck</span>
      </figcaption>
      <div className="axis" aria-hidden="true">
        <span>{figure(review, high)}</span>
        <span>{figure(review, low)}</span>
      </div>
      <div className="plot">
        <svg viewBox={`0 0 ${total} 100`} preserveAspectRatio="none" aria-hidden="true">
          <rect className="cursor" x={place} y={-8} width={1} height={116} />
          <path className="rule" d={[0, 50, 100].map((y) => `M0 ${y}H${total}`).join('')} />
          <path
            className="area"
            d={`M0 100${points
              .flat()
              .map((point) => `L${point}`)
              .join('')}V100z`}
          />
          <path className="missed" d={missed.join('')} />
          <path className="luck" d={strokes(1)} />
          <path className="choice" d={strokes(0)} />
        </svg>
        {moves.map(
          ({ index, verdict }, move) =>
            VERDICTS[verdict].isFault && (
              <i
                key={index}
                data-verdict={verdict}
                style={{ left: `${(100 * (move + 0.5)) / total}%`, top: `${yOf(heights[move][1])}%` }}
              />
            ),
        )}
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={
            chosen &&
            `Move ${chosen.index + 1}, ${VERDICTS[chosen.verdict].label}, ${figure(review, chosen.after)} after it`
          }
          min={0}
          max={total - 1}
          value={place}
          onChange={({ target }) => onPlace(target.valueAsNumber)}
        />
      </div>
    </figure>
  );
}
