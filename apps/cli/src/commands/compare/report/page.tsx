import type { JSX } from 'preact';
import { counted } from '../../../output/text.js';
import { type Point, placedAt } from '../../analyze/report/chart.js';
import { renderDocument } from '../../analyze/report/document.js';
import { LevelChart, levelX } from '../../analyze/report/level-chart.js';
import { Summary, type SummaryColumn } from '../../analyze/report/summary.js';
import { changeText, rateOrNone, tallyText, verdictOf } from '../layout.js';
import { type Change, ChangeCard, titleOf } from './change-card.js';

const TERMS = {
  'Before, after':
    "The share of games won, on the same seeds. The chart and the summary are the first bot's. Bots are no model of real players.",
  Change: 'In percentage points. The intervals of all edited levels hold together with 95% confidence.',
  Drift: 'The level has surely moved further than --max-drift allows.',
  Same: 'Nothing that a game depends on was edited.',
};

const isEdited = ({ levels }: Change): boolean => levels.length > 0;

const COLUMNS: SummaryColumn<Change>[] = [
  {
    ...{ title: 'Level', isText: true, value: titleOf },
    // The chart's link to a level with no card leads here.
    cell: (change, index) => (
      <a {...(isEdited(change) ? { href: `#level-${index + 1}` } : { id: `level-${index + 1}` })}>{titleOf(change)}</a>
    ),
  },
  { title: 'Change', value: ({ rows }) => rows[0].change, cell: ({ rows }) => changeText(rows[0]) },
  { title: 'Before', value: ({ rows }) => rows[0].before, cell: ({ rows }) => rateOrNone(rows[0].before) },
  { title: 'After', value: ({ rows }) => rows[0].after, cell: ({ rows }) => rateOrNone(rows[0].after) },
  {
    ...{ title: 'Verdict', isText: true, value: ({ rows }) => verdictOf(rows[0]) },
    cell: ({ rows }) => <span class={rows[0].significant ? 'alarm' : undefined}>{verdictOf(rows[0])}</span>,
  },
];

function BeforeAndAfter({ changes }: { changes: readonly Change[] }): JSX.Element {
  const firsts = changes.map(({ rows: [first] }, index) => ({ ...first, x: levelX(index, changes.length) }));
  const series = (['after', 'before'] as const).map((side) => ({
    name: side === 'after' ? 'bot0' : 'before',
    key: side,
    points: firsts.flatMap(({ x, [side]: rate }): Point[] => (rate === null ? [] : [[x, rate]])),
  }));
  const marks = firsts
    .filter(({ significant }) => significant)
    .map(({ x, after }) => <span class="spike" style={placedAt([x, after ?? 0])} />);
  const names = changes.map((change, index) => `${index + 1} ${titleOf(change)}: ${verdictOf(firsts[index])}`);
  return <LevelChart series={series} names={names} marks={marks} markKey="surely changed" />;
}

export function renderPage(changes: readonly Change[], missing: readonly string[], seed: number): string {
  const [{ games, bot }] = changes[0].rows;
  const tally = tallyText(changes.map(({ rows }) => verdictOf(rows[0])));
  const facts = [tally, `${counted(games, `${bot} game`)} a side`, `seed ${seed}`];
  // Removed levels come last, where they would only bend the curve.
  const present = changes.filter(({ rows }) => rows[0].status !== 'removed');
  return renderDocument({ title: 'Before and after', facts, missing, terms: TERMS }, [
    present.length > 1 && <BeforeAndAfter changes={present} />,
    <Summary rows={changes} columns={COLUMNS} />,
    changes.some(isEdited) && <h2>Edited levels</h2>,
    <div class="cards">
      {changes.map((change, index) => isEdited(change) && <ChangeCard change={change} number={index + 1} />)}
    </div>,
  ]);
}
