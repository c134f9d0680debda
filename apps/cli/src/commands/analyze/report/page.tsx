import { findSpikes } from '@gemfall/solver';
import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { counted, plainText } from '../../../output/text.js';
import { hasGoals } from '../layout.js';
import { DifficultyCurve } from './difficulty-curve.js';
import { LevelCard, type ReportEntry } from './level-card.js';
import { STYLE } from './style.js';

interface Props {
  readonly entries: ReportEntry[];
  /** Files that gave no result. */
  readonly missing: string[];
  readonly seed: number;
}

const TERMS = {
  Wins: 'The share of games won, with its 95% interval. Bots see no hidden refill, and are no model of real players.',
  'Unlucky tenth': 'The win rate when the tenth of the seeds that went worst is played again.',
  Spike: "A level on which the first bot's win rate is 20 points or more below that of the levels around it.",
  'Worst seed': 'Give it to gemfall play, solve or replay as --level-seed.',
  Boards:
    'A letter is a gem of that colour, a grey dot a random gem, and a digit counts layers. The key under each board names the rest. The dashed line on a curve is the move limit.',
};

function Page({ entries, missing, seed }: Props): JSX.Element {
  const firsts = entries.map(({ rows: [first] }) => (hasGoals(first) ? first : null));
  const spikes = findSpikes(firsts);
  const games = entries.length > 0 ? [`${counted(entries[0].rows[0].games, 'game')} for each level and bot`] : [];
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>Gemfall level report</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <header>
          <h1>Level report</h1>
          <p>{[counted(entries.length, 'level'), ...games, `seed ${seed}`].join(' · ')}</p>
          {missing.length > 0 && (
            <p class="finding error">
              <b>Not measured:</b> {missing.map(plainText).join(', ')}
            </p>
          )}
        </header>
        <main>
          {firsts.filter(Boolean).length > 1 && <DifficultyCurve entries={entries} spikes={spikes} />}
          <h2>Levels</h2>
          <div class="cards">
            {entries.map((entry, index) => (
              <LevelCard entry={entry} number={index + 1} isSpike={spikes.includes(index)} />
            ))}
          </div>
        </main>
        <footer>
          <h2>Reading this report</h2>
          <dl>{Object.entries(TERMS).map(([term, meaning]) => [<dt>{term}</dt>, <dd>{meaning}</dd>])}</dl>
        </footer>
      </body>
    </html>
  );
}

export function renderPage(props: Props): string {
  return `<!doctype html>${renderToString(<Page {...props} />)}\n`;
}
