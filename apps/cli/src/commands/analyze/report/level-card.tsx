import { checkLevel } from '@gemfall/solver';
import type { JSX } from 'preact';
import { NO_FIGURE, rangeText, wholePercent } from '../../../lab/figures.js';
import { grouped, plainText } from '../../../output/text.js';
import type { AnalysisRow } from '../measure.js';
import {
  addedRemarks,
  attemptsPerWinText,
  fiveMoreText,
  hasGoals,
  lossRemarks,
  otherRemarks,
  playerRemarks,
  skillRemarks,
  specialRemarks,
  suggestedMovesText,
  targetRemarks,
} from '../remarks.js';
import { BoardKey } from './board-key.js';
import { BoardPicture } from './boards.js';
import { Chart, type Point, placedAt, roundTicks } from './chart.js';
import { type ReportEntry, spikeText, titleOf } from './entry.js';
import { PlayLink, ReplayLinks } from './game-links.js';
import { levelFacts } from './level-facts.js';
import { Maps } from './maps.js';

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

function BotTable({ level, rows, page }: ReportEntry & { page: string }): JSX.Element {
  const titles = [
    'Wins',
    'Attempts per win',
    'Buying 5 moves',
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
              {[addedRemarks, lossRemarks, otherRemarks, specialRemarks]
                .flatMap((remarks) => remarks(row))
                .map((remark) => (
                  <span>{plainText(remark)}</span>
                ))}
              <ReplayLinks level={level} page={page} row={row} />
            </td>
          </tr>
        </tbody>
      ))}
    </table>
  );
}

interface Props {
  readonly entry: ReportEntry;
  readonly number: number;
  readonly spikes: readonly AnalysisRow[];
  readonly page: string;
}

export function LevelCard({ entry, number, spikes, page }: Props): JSX.Element {
  const { level, rows } = entry;
  const [{ file, otherDeals }] = rows;
  const isSpike = spikes.length > 0;
  const facts = [...levelFacts(level), ...skillRemarks(rows[rows.length - 1])];
  const notes = [
    ...playerRemarks(rows[0]),
    ...targetRemarks(rows[0]),
    ...(otherDeals ? [`measured on other deals than its fixed seed, ${level.seed}`] : []),
  ];
  return (
    <article id={`level-${number}`} class={isSpike ? 'spiked' : undefined}>
      <h3>
        <span class="number">{number}</span> {titleOf(entry)} {isSpike && <mark>{spikeText(spikes)}</mark>}
        <PlayLink level={level} page={page} />
      </h3>
      <p>{facts.join(' · ')}</p>
      {level.name && <p class="file">{plainText(file)}</p>}
      {notes.length > 0 && <p class="finding">{notes.join(' · ')}</p>}
      <div class="figures">
        <figure>
          <BoardPicture level={level} />
          <figcaption>Board</figcaption>
        </figure>
        <Maps level={level} row={rows[0]} />
        {hasGoals(rows[0]) && <MoveCurve {...entry} />}
      </div>
      <BoardKey level={level} />
      <BotTable {...entry} page={page} />
      {checkLevel(level).map(({ severity, message }) => (
        <p class={`finding ${severity}`}>
          <b>{severity}:</b> {plainText(message)}
        </p>
      ))}
    </article>
  );
}
