// A table that sorts without a script: each row carries its rank in every column, and radio buttons pick the order.
import type { ComponentChildren, JSX } from 'preact';

export interface SummaryColumn<Row> {
  readonly title: string;
  /** Rows with null come last, whichever way they are sorted. */
  value(row: Row, index: number): number | string | null;
  cell(row: Row, index: number): ComponentChildren;
  /** Words, which stand to the left and get more room. */
  readonly isText?: boolean;
}

const MAX_COLUMNS = 13;
const WAYS = ['up', 'down'] as const;

const orderRules = Array.from({ length: MAX_COLUMNS }, (_, column) =>
  WAYS.map((way) => `.summary:has(#${way}${column}:checked) tbody tr { order: var(--${way}${column}) }`).join('\n'),
);

export const SUMMARY_STYLE = `
.summary { overflow-x: auto }
.summary table, .summary thead { display: block; min-width: min-content }
.summary tbody { display: grid; border: 0 }
.summary tr { display: grid; grid-template-columns: var(--columns); align-items: baseline }
.summary tbody tr { border-top: 1px solid var(--rule) }
.summary thead tr { align-items: end }
.summary th, .summary td { padding: 4px 0 4px 8px }
.summary th.text, .summary td.text { padding-left: 18px; overflow-wrap: anywhere; text-align: left; white-space: normal }
.summary tr > .text:nth-child(-n + 2) { padding-left: 0 }
.summary a { color: inherit }
.summary th { position: relative }
.summary input { position: absolute; opacity: 0; pointer-events: none }
.summary th:has(:focus-visible) { outline: 2px solid var(--ink) }
.summary label { display: block; padding-block: 4px; cursor: pointer }
.summary th:has(:checked) { color: var(--ink); font-weight: 600 }
.summary .down, .summary th:has(input:first-child:checked) .up { display: none }
.summary th:has(input:first-child:checked) .down { display: block }
.summary .down::after { content: ' ▲' }
.summary th:has(:checked) .up::after { content: ' ▼' }
${orderRules.join('\n')}
`;

function ranksOf(values: readonly (number | string | null)[], sign: number): number[] {
  const order = [...values.entries()].sort(([, a], [, b]) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return (
      sign * (typeof a === 'string' ? a.localeCompare(String(b), 'en', { numeric: true }) : Math.sign(a - +b) || 0)
    );
  });
  const ranks = values.map(() => 0);
  for (const [rank, [index]] of order.entries()) ranks[index] = rank;
  return ranks;
}

/** A click on the label that shows turns the order round. */
function headingOf(title: string, column: number): JSX.Element[] {
  return [
    ...WAYS.map((way) => (
      <input
        type="radio"
        name="order"
        id={way + column}
        checked={column === 0 && way === 'up'}
        aria-label={`Sort by ${title}, ${way === 'up' ? 'rising' : 'falling'}`}
      />
    )),
    ...WAYS.map((way) => (
      <label class={way} for={way + column}>
        {title}
      </label>
    )),
  ];
}

export function Summary<Row>(props: { rows: readonly Row[]; columns: readonly SummaryColumn<Row>[] }): JSX.Element {
  const { rows } = props;
  const number: SummaryColumn<Row> = { title: '#', value: (_, index) => index, cell: (_, index) => index + 1 };
  const columns = [number, ...props.columns];
  const ranks = columns.map(({ value }) => WAYS.map((way) => ranksOf(rows.map(value), way === 'up' ? 1 : -1)));
  const ranksAt = (index: number): string =>
    ranks.flatMap((both, column) => WAYS.map((way, at) => `--${way}${column}:${both[at][index]}`)).join(';');
  const widths = props.columns.map(({ isText }) => (isText ? 'minmax(120px, 2fr)' : 'minmax(76px, 1fr)'));
  const classOf = (column: number): string | undefined => (column === 0 || columns[column].isText ? 'text' : undefined);
  return (
    <section class="overview summary" style={`--columns:34px ${widths.join(' ')}`}>
      <h2>Summary</h2>
      <table>
        <thead>
          <tr>
            {columns.map(({ title }, column) => (
              <th scope="col" class={classOf(column)}>
                {headingOf(title, column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr style={ranksAt(index)}>
              {columns.map(({ cell }, column) => (
                <td class={classOf(column)}>{cell(row, index)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
