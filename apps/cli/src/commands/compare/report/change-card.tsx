import type { Level } from '@gemfall/core';
import type { JSX } from 'preact';
import { plainText } from '../../../output/text.js';
import { BoardKey } from '../../analyze/report/board-key.js';
import { BoardPicture } from '../../analyze/report/boards.js';
import { levelFacts } from '../../analyze/report/level-facts.js';
import { type ComparisonRow, changeRangeText, changeText, rateOrNone, verdictOf } from '../layout.js';

/** A level with a row for each bot, and its two versions if it was edited. */
export interface Change {
  readonly levels: readonly Level[];
  readonly rows: ComparisonRow[];
}

export const titleOf = ({ rows: [{ name, file }] }: Change): string => plainText(name || file);

export function ChangeCard({ change, number }: { change: Change; number: number }): JSX.Element {
  const { levels, rows } = change;
  const moved = rows.find(({ drifted }) => drifted) ?? rows.find(({ significant }) => significant);
  return (
    <article id={`level-${number}`} class={moved ? 'spiked' : undefined}>
      <h3>
        <span class="number">{number}</span> {titleOf(change)} {moved && <mark>{verdictOf(moved)}</mark>}
      </h3>
      <p>{plainText(rows[0].changes)}</p>
      {rows[0].name && <p class="file">{plainText(rows[0].file)}</p>}
      <div class="figures">
        {levels.map((level, index) => (
          <figure>
            <BoardPicture level={level} />
            <figcaption>
              <b>{index === 0 ? 'Before' : 'After'}:</b> {levelFacts(level).join(' · ')}
            </figcaption>
          </figure>
        ))}
      </div>
      <BoardKey level={levels[1]} />
      <table>
        <thead>
          <tr>
            {['Bot', 'Before', 'After', 'Change', 'Interval'].map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              <th scope="row">{row.bot}</th>
              {[rateOrNone(row.before), rateOrNone(row.after), changeText(row), changeRangeText(row)].map((text) => (
                <td>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}
