import type { ComponentChildren, JSX } from 'preact';

/** Both from 0 to 1, from the bottom left. */
export type Point = readonly [x: number, y: number];

export interface Series {
  /** The class that gives it a colour, and what a chart's key calls it. */
  readonly name: string;
  readonly key?: string;
  readonly points: readonly Point[];
  /** Shaded ranges, each as its outline. */
  readonly range?: readonly (readonly Point[])[];
  readonly dotted?: boolean;
}

interface Props {
  readonly label: string;
  readonly series: readonly Series[];
  readonly ticks: readonly (readonly [x: number, text: string | number])[];
  readonly children?: ComponentChildren;
}

const RATES = [0, 0.25, 0.5, 0.75, 1];

const hundredths = (share: number): number => Number((100 * share).toFixed(2));
const coordinates = ([x, y]: Point): string => `${hundredths(x)} ${hundredths(1 - y)}`;

/** The style that puts an element at a point of a chart. */
export const placedAt = ([x, y]: Point): string => `left:${hundredths(x)}%;bottom:${hundredths(y)}%`;

/** At most `most` round numbers from 0 to `last`. */
export function roundTicks(last: number, most: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(last / most)));
  const step = power * ([1, 2, 5].find((factor) => last / (power * factor) < most) ?? 10);
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, tick) => tick * step);
}

/** A chart of win rates. Only the lines stretch with the page; labels are HTML, so they stay legible on a phone. */
export function Chart({ label, series, ticks, children }: Props): JSX.Element {
  return (
    <div class="chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <path class="rules" d={RATES.map((rate) => `M${coordinates([0, rate])}h100`).join('')} />
        {series.toReversed().map(({ name, points, range, dotted }) => (
          <g class={`series ${name}`}>
            {range && (
              <path class="range" d={range.map((outline) => `M${outline.map(coordinates).join('L')}z`).join('')} />
            )}
            {points.length > 0 && <path class="line" d={`M${points.map(coordinates).join('L')}`} />}
            {dotted && <path class="dots" d={points.map((point) => `M${coordinates(point)}h0`).join('')} />}
          </g>
        ))}
      </svg>
      {[0, 0.5, 1].map((rate) => (
        <span class="y" style={placedAt([0, rate])}>{`${100 * rate}%`}</span>
      ))}
      {ticks.map(([x, text]) => (
        <span class="x" style={placedAt([x, 0])}>
          {text}
        </span>
      ))}
      {children}
    </div>
  );
}
