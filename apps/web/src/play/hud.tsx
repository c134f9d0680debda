import './hud.css';
import type { GoalProgress, Level, Rules } from '@gemfall/core';
import type { CSSProperties, ReactNode } from 'react';
import { GoalArt } from '../art/goal-art.js';
import { Star } from '../art/stars.js';
import { nounFor, wordsFor } from '../board/describe.js';
import { movesPlayed } from '../boosters/boosters.js';
import { Icon } from '../controls/icon.js';
import type { Carried } from '../storage/journal.js';
import { rankOf } from './rank.js';
import { meterShare } from './rating.js';
import type { Shown } from './session.js';

const FEW_MOVES = 3;

/** A number that jumps when it changes. */
function Figure({ value }: { value: number }): ReactNode {
  return (
    <b key={value} className="figure">
      {value.toLocaleString('en')}
    </b>
  );
}

export function Goals({ goals, rules }: { goals: readonly GoalProgress[]; rules: Rules }): ReactNode {
  const words = wordsFor(rules);
  return (
    <ul className="goals" aria-label="Goals">
      {goals.map((goal, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a level's goals never change places
        <li key={index} className="goal" title={words.goal(goal)}>
          <GoalArt goal={goal} rules={rules} />
          <span aria-hidden="true">{goal.left > 0 ? <Figure value={goal.left} /> : <Icon name="check" />}</span>
          <span className="unseen">{words.goal(goal)}</span>
        </li>
      ))}
    </ul>
  );
}

function StarMeter({ score, stars }: { score: number; stars: readonly number[] }): ReactNode {
  const at = (share: number): CSSProperties => ({ '--share': share }) as CSSProperties;
  return (
    <div
      className="star-meter"
      role="img"
      aria-label={`Stars at ${stars.join(', ')} points`}
      style={at(meterShare(score, stars))}
    >
      {stars.map((needed, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a level's stars never change places
        <span key={index} style={at((index + 1) / stars.length)} title={`${needed.toLocaleString('en')} points`}>
          <Star isEarned={score >= needed} />
        </span>
      ))}
    </div>
  );
}

function Rank({ score }: { score: number }): ReactNode {
  const { rank, share } = rankOf(score);
  return (
    <p key={rank} className="rank" style={{ '--share': share } as CSSProperties}>
      <small>Rank</small> <b>{rank}</b>
    </p>
  );
}

interface HudProps {
  readonly level: Level;
  readonly shown: Shown;
  readonly carried: Carried;
  readonly bestScore?: number;
  /** The solver has played, so the game does not count. */
  readonly isAssisted: boolean;
}

export function Hud({ level, shown, carried, bestScore, isAssisted }: HudProps): ReactNode {
  const { goals, movesLeft, state } = shown;
  const [score, played] = [carried.score + shown.score, carried.moves + movesPlayed(state)];
  return (
    <section className="hud card" aria-label="Progress">
      <p className={movesLeft !== null && movesLeft <= FEW_MOVES && level.par === null ? 'moves few' : 'moves'}>
        <Figure value={movesLeft ?? played} />{' '}
        <small>{movesLeft === null ? 'played' : `${nounFor(movesLeft, 'move')} left`}</small>
      </p>
      {goals.length > 0 ? <Goals goals={goals} rules={level.rules} /> : <Rank score={score} />}
      <div className="score">
        <p>
          <small>Score</small> <Figure value={score} />
        </p>
        {isAssisted && <p className="to-beat">Solver played</p>}
        {level.stars.length > 0 && !isAssisted && <StarMeter score={score} stars={level.stars} />}
        {goals.length === 0 && bestScore !== undefined && (
          <p className="to-beat">Best {bestScore.toLocaleString('en')}</p>
        )}
        {level.par !== null && (
          <p className="to-beat">
            Par {level.par} · played {played}
          </p>
        )}
      </div>
    </section>
  );
}
