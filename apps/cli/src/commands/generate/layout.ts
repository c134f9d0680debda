import type { GeneratedLevel } from '@gemfall/solver';
import { rangeText } from '../../lab/figures.js';
import type { FileRow, Layout } from '../../output/rows.js';
import { counted, percent } from '../../output/text.js';

export type GeneratedRow = FileRow &
  GeneratedLevel['verified'] & {
    readonly name: string;
    readonly moveLimit: number | null;
    readonly goals: readonly string[];
    readonly attempts: number;
  };

export function generatedRow(file: string, { level, verified, attempts }: GeneratedLevel): GeneratedRow {
  const goals = (level.goals ?? []).map(({ type, count, color, blocker, special, pair }) =>
    [color ? null : type, count, color, blocker, special, (pair as string[] | undefined)?.join('+')]
      .filter(Boolean)
      .join(' '),
  );
  return { file, name: level.name ?? '', moveLimit: level.moves ?? null, goals, ...verified, attempts };
}

function verifiedText(row: GeneratedRow): string {
  if ('shortest' in row) return `proved shortest: ${row.solution.join(' ')}`;
  return `${row.bot} wins ${percent(row.winRate)} (${rangeText(row.interval)}) of ${counted(row.games, 'fresh game')}`;
}

export function generatedLayout(isPuzzle: boolean): Layout<GeneratedRow> {
  const verified = isPuzzle
    ? ['shortest', 'solution']
    : ['bot', 'band.0', 'band.1', 'games', 'wins', 'winRate', 'interval.0', 'interval.1'];
  return {
    table: [
      { title: 'name', width: 18, text: ({ name }) => name },
      { title: 'moves', align: 'right', text: ({ moveLimit }) => String(moveLimit) },
      { title: 'goals', text: ({ goals }) => goals.join(', ') },
    ],
    details: (row) => [verifiedText(row)],
    csv: ['name', 'moveLimit', 'goals', ...verified, 'attempts'],
  };
}
