import type { Goal, Level } from '@gemfall/core';
import { checkLevel } from '@gemfall/solver';
import type { JSX } from 'preact';
import { counted, grouped, plainText, spoken } from '../../../output/text.js';
import {
  type AnalysisRow,
  hasGoals,
  intervalText,
  NO_FIGURE,
  remarksOn,
  suggestedMovesText,
  wholePercent,
} from '../layout.js';
import { BoardKey } from './board-key.js';
import { BoardPicture, HeatMap } from './boards.js';
import { Chart, type Point, placedAt, roundTicks } from './chart.js';

/** A level with a row for each bot. The first bot is the one that spikes and heat maps are about. */
export interface ReportEntry {
  readonly level: Level;
  readonly rows: AnalysisRow[];
}

export const titleOf = ({ level, rows }: ReportEntry): string => plainText(level.name || rows[0].file);

function goalText(goal: Goal): string {
  if (goal.type === 'collect') return `${grouped(goal.count)} ${goal.color}`;
  if (goal.type === 'score') return `${grouped(goal.count)} points`;
  if (goal.type === 'clear') return `clear ${goal.color ?? 'the board'}`;
  if (goal.type === 'custom') return plainText(goal.name);
  const count = 'count' in goal && goal.count !== undefined ? `${grouped(goal.count)} ` : '';
  if (goal.type === 'break') return `break ${count}${spoken(goal.blocker)}`;
  if (goal.type === 'fire') return `fire ${count}${spoken(goal.special)}`;
  if (goal.type === 'combo') return `${count}${goal.pair.map(spoken).join(' + ')}`;
  return goal.type === 'defuse' ? `defuse ${count.trim()}` : count + goal.type;
}

function MoveCurve({ level, rows }: ReportEntry): JSX.Element {
  const last = Math.max(1, level.moves ?? 0, ...rows.map(({ winRateByMoves }) => winRateByMoves.length - 1));
  const series = rows.map(({ winRateByMoves }, index) => {
    const points = winRateByMoves.map((rate, moves): Point => [moves / last, rate]);
    return { index, points: [...points, [1, winRateByMoves[points.length - 1]] as const] };
  });
  const ticks = roundTicks(last, 5).map((moves) => [moves / last, moves] as const);
  return (
    <figure class="curve">
      <Chart label="Win rate against move limit" series={series} ticks={ticks}>
        {level.moves !== null && <span class="limit" style={placedAt([level.moves / last, 0])} />}
      </Chart>
      <figcaption>Wins by move limit</figcaption>
    </figure>
  );
}

function BotTable({ rows }: { rows: AnalysisRow[] }): JSX.Element {
  const titles = ['Wins', 'Unlucky tenth', `Moves for ${wholePercent(rows[0].targetWinRate)}`, 'Mean score'];
  return (
    <table>
      <thead>
        <tr>
          {['Bot', ...titles].map((title) => (
            <th scope="col">{title}</th>
          ))}
        </tr>
      </thead>
      {rows.map((row, index) => (
        <tbody>
          <tr>
            <th scope="row" class={`key bot${index}`}>
              {row.bot}
            </th>
            <td>
              {hasGoals(row) ? [<b>{wholePercent(row.winRate)}</b>, <small> {intervalText(row)}</small>] : NO_FIGURE}
            </td>
            <td>{row.unluckiest ? wholePercent(row.unluckiest.winRate) : NO_FIGURE}</td>
            <td>{suggestedMovesText(row)}</td>
            <td>{grouped(row.meanScore)}</td>
          </tr>
          <tr>
            <td class="remarks" colSpan={titles.length + 1}>
              {[...remarksOn(row), `worst seed ${row.worstSeed}`].map((remark) => (
                <span>{plainText(remark)}</span>
              ))}
            </td>
          </tr>
        </tbody>
      ))}
    </table>
  );
}

export function LevelCard({
  entry,
  number,
  isSpike,
}: {
  entry: ReportEntry;
  number: number;
  isSpike: boolean;
}): JSX.Element {
  const { level, rows } = entry;
  const [{ file, bot, heat, skillGap }] = rows;
  const facts = [
    level.moves === null ? 'no move limit' : counted(level.moves, 'move'),
    level.goals.map(goalText).join(', ') || 'no goal',
    ...(skillGap === null ? [] : [`skill gap ${Math.round(100 * skillGap)} points`]),
  ];
  return (
    <article id={`level-${number}`} class={isSpike ? 'spiked' : undefined}>
      <h3>
        <span class="number">{number}</span> {titleOf(entry)} {isSpike && <mark>spike</mark>}
      </h3>
      <p>{facts.join(' · ')}</p>
      {level.name && <p class="file">{plainText(file)}</p>}
      <div class="figures">
        <figure>
          <BoardPicture level={level} />
          <figcaption>Board</figcaption>
        </figure>
        <figure>
          <HeatMap level={level} heat={heat ?? []} />
          <figcaption>Where {bot} swaps</figcaption>
        </figure>
        {hasGoals(rows[0]) && <MoveCurve {...entry} />}
      </div>
      <BoardKey level={level} />
      <BotTable rows={rows} />
      {checkLevel(level).map(({ severity, message }) => (
        <p class={`finding ${severity}`}>
          <b>{severity}:</b> {plainText(message)}
        </p>
      ))}
    </article>
  );
}
