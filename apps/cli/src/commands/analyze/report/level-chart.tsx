import type { ComponentChildren, JSX } from 'preact';
import { Chart, roundTicks, type Series } from './chart.js';

/** Beyond this, dots and numbers would run into each other on a phone. */
const FEW_LEVELS = 40;

interface Props {
  readonly series: readonly Series[];
  /** For each level, the title of the link to its card. */
  readonly names: readonly string[];
  /** Rings around some levels, and what they mean. */
  readonly marks: readonly JSX.Element[];
  readonly markKey: string;
  readonly children?: ComponentChildren;
}

export const levelX = (index: number, count: number): number => (index + 0.5) / count;

/** Win rates over the levels in order. */
export function LevelChart({ series, names, marks, markKey, children }: Props): JSX.Element {
  const numbers = new Set(roundTicks(names.length, 11).map((number) => Math.max(1, number)));
  const ticks = [...numbers].map((number) => [levelX(number - 1, names.length), number] as const);
  const drawn = series.map((line) => ({ ...line, dotted: names.length <= FEW_LEVELS }));
  return (
    <section class="overview">
      <h2>Win rate by level</h2>
      <p class="keys">
        {series.map(({ name, key }) => (
          <span class={`key ${name}`}>{key}</span>
        ))}
        {marks.length > 0 && <span class="key spike-key">{markKey}</span>}
      </p>
      <Chart label="Win rate by level" series={drawn} ticks={ticks}>
        {marks}
        <nav aria-label="Levels">
          {names.map((name, index) => (
            <a href={`#level-${index + 1}`} title={name}>
              <span hidden>{index + 1}</span>
            </a>
          ))}
        </nav>
      </Chart>
      {children}
    </section>
  );
}
