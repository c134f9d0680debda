import type { Level } from '@gemfall/core';
import { checkLevel } from '@gemfall/solver';
import type { JSX } from 'preact';
import { NO_FIGURE, rangeText, wholePercent } from '../../../lab/figures.js';
import { grouped, plainText } from '../../../output/text.js';
import type { AnalysisRow } from '../measure.js';
import {
  attemptsPerWinText,
  fiveMoreText,
  hasGoals,
  lossRemarks,
  otherRemarks,
  playerRemarks,
  suggestedMovesText,
  targetRemarks,
} from '../remarks.js';
import { BoardKey } from './board-key.js';
import { BoardPicture, HeatMap } from './boards.js';
import { Chart, type Point, placedAt, roundTicks } from './chart.js';
import { levelFacts } from './level-facts.js';

/** A level with a row for each bot. The first bot is the one that spikes and heat maps are about. */
export interface ReportEntry {
  readonly level: Level;
  readonly rows: AnalysisRow[];
}

export const titleOf = ({ level, rows }: ReportEntry): string => plainText(level.name || rows[0].file);

function MoveCurve({ level, rows }: ReportEntry): JSX.Element {
  const last = Math.max(1, level.moves ?? 0, ...rows.map(({ winRateByMoves }) => winRateByMoves.length - 1));
  const series = rows.map(({ winRateByMoves }, index) => {
    const points = winRateByMoves.map((rate, moves): Point => [moves / last, rate]);
    return { name: `bot${index}`, points: [...points, [1, winRateByMoves[points.length - 1]] as const] };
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
  const titles = [
    'Wins',
    'Attempts per win',
    'With 5 more',
    `Moves for ${wholePercent(rows[0].targetWinRate)}`,
    'Mean score',
  ];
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
              {hasGoals(row)
                ? [<b>{wholePercent(row.winRate)}</b>, <small> {rangeText(row.interval)}</small>]
                : NO_FIGURE}
            </td>
            <td>{attemptsPerWinText(row)}</td>
            <td>{fiveMoreText(row)}</td>
            <td>{suggestedMovesText(row)}</td>
            <td>{grouped(row.meanScore)}</td>
          </tr>
          <tr>
            <td class="remarks" colSpan={titles.length + 1}>
              {[...lossRemarks(row), ...otherRemarks(row)].map((remark) => (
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
  const [{ file, bot, heat, leftovers, skillGap, otherDeals }] = rows;
  const facts = [
    ...levelFacts(level),
    ...(skillGap === null ? [] : [`skill gap ${Math.round(100 * skillGap)} points`]),
  ];
  const notes = [
    ...playerRemarks(rows[0]),
    ...targetRemarks(rows[0]),
    ...(otherDeals ? [`measured on other deals than its fixed seed, ${level.seed}`] : []),
  ];
  return (
    <article id={`level-${number}`} class={isSpike ? 'spiked' : undefined}>
      <h3>
        <span class="number">{number}</span> {titleOf(entry)} {isSpike && <mark>spike</mark>}
      </h3>
      <p>{facts.join(' · ')}</p>
      {level.name && <p class="file">{plainText(file)}</p>}
      {notes.length > 0 && <p class="finding">{notes.join(' · ')}</p>}
      <div class="figures">
        <figure>
          <BoardPicture level={level} />
          <figcaption>Board</figcaption>
        </figure>
        <figure>
          <HeatMap level={level} heat={heat ?? []} what="Swaps" />
          <figcaption>Where {bot} swaps</figcaption>
        </figure>
        {leftovers?.flat().some(Boolean) && (
          <figure class="leftovers">
            <HeatMap level={level} heat={leftovers} what="Leftovers" />
            <figcaption>Left over in losses</figcaption>
          </figure>
        )}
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
