import type { SolveResult } from '@gemfall/solver';
import { colors } from '../../output/colors.js';
import type { Layout } from '../../output/rows.js';
import { counted, duration, grouped, percent } from '../../output/text.js';

export type SolveRow = { readonly file: string; readonly link?: string } & SolveResult;

const PAINTS = { solved: colors.green, unsolvable: colors.red, unknown: colors.yellow };
const BAR_WIDTH = 30;

const STOPS: Record<NonNullable<SolveResult['reason']>, string> = {
  time: 'stopped at the time limit; --time raises it',
  nodes: 'stopped at the node limit; --nodes raises it',
  memory: 'stopped at the memory limit; raise --memory or try --algo idastar',
  cancelled: 'interrupted',
  incomplete: 'this search proves nothing; --algo auto can',
  sampled: 'a sample is no guarantee',
};

function describeProof({ status, optimal, lowerBound }: SolveRow): string {
  if (status === 'unsolvable' || optimal) return 'proved';
  return lowerBound > 0 ? `needs ${lowerBound}+` : '-';
}

function describeChance({ assume, samples, levelSeed, move, chance, interval, usedSeed }: SolveRow): string[] {
  if (samples === undefined) return usedSeed ? ["follows the level's seed, which a player cannot see"] : [];
  const first = move ? `${move} first: ` : '';
  if (samples === 0) return [`${first}no game finished within the limits, so its chance is unknown`];
  const sample = counted(samples, 'sampled refill');
  if (chance === undefined) return [`the ${assume} of ${sample}; replay it with --level-seed ${levelSeed}`];
  const range = interval ? ` (${interval.map(percent).join(' to ')})` : '';
  return [`${first}wins ${percent(chance)}${range} of ${sample}`];
}

function drawHistogram(title: string, counts: readonly (readonly [label: number, count: number])[]): string[] {
  const most = counts.reduce((largest, [, count]) => Math.max(largest, count), 1);
  const lines = counts.map(([label, count]) => {
    const bar = '█'.repeat(Math.ceil((BAR_WIDTH * count) / most));
    return `${String(label).padStart(6)} ${grouped(count).padStart(grouped(most).length)} ${bar}`.trimEnd();
  });
  return counts.length > 0 ? [title, ...lines] : [];
}

function drawTrace({ trace }: SolveRow): string[] {
  if (!trace) return [];
  const estimates = trace.estimates.map(({ value, count }) => [value, count] as const);
  return [
    ...drawHistogram(
      'nodes at each depth:',
      trace.nodesByDepth.map((count, index) => [index + 1, count]),
    ),
    ...drawHistogram('nodes with each heuristic value:', estimates),
  ];
}

export const solveLayout: Layout<SolveRow> = {
  table: [
    { title: 'status', width: 10, text: ({ status }) => status, paint: (text, { status }) => PAINTS[status](text) },
    { title: 'moves', align: 'right', text: ({ status, moves }) => (status === 'solved' ? String(moves.length) : '-') },
    { title: 'best?', width: 9, text: describeProof },
    { title: 'score', width: 7, align: 'right', text: ({ score }) => (score === null ? '-' : grouped(score)) },
    { title: 'nodes', width: 11, align: 'right', text: ({ nodes }) => grouped(nodes) },
    { title: 'time', width: 7, align: 'right', text: ({ ms }) => duration(ms) },
  ],
  details: (row) => [
    ...(row.moves.length > 0 ? [row.moves.join(' ')] : []),
    ...describeChance(row),
    ...(row.reason ? [STOPS[row.reason]] : []),
    ...(row.link ? [row.link] : []),
    ...drawTrace(row),
  ],
  csv: [
    ...['status', 'moves.length', 'moves', 'optimal', 'lowerBound', 'score', 'nodes', 'ms', 'algorithm', 'reason'],
    ...['usedSeed', 'assume', 'samples', 'levelSeed', 'move', 'chance', 'interval.0', 'interval.1', 'link'],
  ],
};
