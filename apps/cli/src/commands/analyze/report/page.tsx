import { MIN_LOSSES, type PlayerModel } from '@gemfall/solver';
import { counted } from '../../../output/text.js';
import { hasGoals } from '../remarks.js';
import { DifficultyCurve } from './difficulty-curve.js';
import { renderDocument } from './document.js';
import { type ReportEntry, spikesIn } from './entry.js';
import { LevelCard } from './level-card.js';
import { LevelSummary } from './level-summary.js';

interface Props {
  readonly entries: ReportEntry[];
  readonly missing: readonly string[];
  readonly seed: number;
  readonly page: string;
  readonly model?: PlayerModel;
}

const TERMS = {
  Wins: 'The share of games won, with its 95% interval. Bots see no hidden refill, and are no model of real players.',
  'Buying 5 moves':
    'The win rate when five moves are bought once the limit is reached. Where there are countdowns, a limit five higher wins more.',
  'Near misses': `The share of the lost games that two more moves would have won. No share is given of under ${MIN_LOSSES} losses.`,
  Shuffles: 'The share of games in which the board ran out of moves and was shuffled.',
  Skill: 'With --skill: where on the dial from random play (0) to the expert (100) the level is won half the time.',
  'Left over': 'The darker a cell, the more lost games ended with an unmet goal still pointing at it.',
  'Unluckiest tenth':
    'The win rate when the tenth of the seeds that went worst is played again. It is shown where it is surely lower.',
  Spike: 'A level on which a bot needs at least half as many attempts again as on the levels around it.',
  'Worst seed': 'The deal that went worst. Give it to gemfall play, solve or replay as --level-seed.',
  'Typical loss': 'Of the lost games, the one in the middle by how much of the goals it left.',
  Boards:
    'A letter is a gem of that colour, a grey dot a random gem, and a digit counts layers. The key under each board names the rest. The dashed line on a curve is the move limit.',
};

function playersTerm({ levels, error, baselineError }: PlayerModel): string {
  const [model, guess] = [error, baselineError].map((share) => (100 * share).toFixed(1));
  return `Predicted by a model fitted to ${levels} levels. On those it had not seen it was off by ${model} points on average, and guessing the mean by ${guess}.`;
}

export function renderPage({ entries, missing, seed, page, model }: Props): string {
  const firsts = entries.map(({ rows: [first] }) => (hasGoals(first) ? first : null));
  const spikes = spikesIn(entries);
  const games = `${counted(entries[0].rows[0].games, 'game')} for each level and bot`;
  const facts = [counted(entries.length, 'level'), games, `seed ${seed}`];
  const links = `They open the web game at ${page}, which --page changes.`;
  const terms = { ...TERMS, Links: links, ...(model && { Players: playersTerm(model) }) };
  return renderDocument({ title: 'Level report', facts, missing, terms }, [
    firsts.filter(Boolean).length > 1 && <DifficultyCurve entries={entries} spikes={spikes} />,
    entries.length > 1 && <LevelSummary entries={entries} spikes={spikes} />,
    <h2>Levels</h2>,
    <div class="cards">
      {entries.map((entry, index) => (
        <LevelCard entry={entry} number={index + 1} spikes={spikes[index]} page={page} />
      ))}
    </div>,
  ]);
}
