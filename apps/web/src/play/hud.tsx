import './hud.css';
import type { GoalProgress, Level } from '@gemfall/core';
import type { CSSProperties, ReactNode } from 'react';
import { GoalArt } from '../art/goal-art.js';
import { Star } from '../art/stars.js';
import { Icon } from '../controls/icon.js';
import { describeGoal } from './narration.js';
import { rankOf } from './rank.js';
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

export function Goals({ goals }: { goals: readonly GoalProgress[] }): ReactNode {
  return (
    <ul className="goals" aria-label="Goals">
      {goals.map((goal, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a level's goals never change places
        <li key={index} className="goal" title={describeGoal(goal)}>
          <GoalArt goal={goal} />
          <span aria-hidden="true">{goal.left > 0 ? <Figure value={goal.left} /> : <Icon name="check" />}</span>
          <span className="unseen">{describeGoal(goal)}</span>
        </li>
      ))}
    </ul>
  );
}

function StarMeter({ score, stars }: { score: number; stars: readonly number[] }): ReactNode {
  const share = (points: number): CSSProperties =>
    ({ '--share': Math.min(1, points / Math.max(1, ...stars)) }) as CSSProperties;
  return (
    <div className="star-meter" role="img" aria-label={`Stars at ${stars.join(', ')} points`} style={share(score)}>
      {[...new Set(stars)].map((needed) => (
        <span key={needed} style={share(needed)} title={`${needed.toLocaleString('en')} points`}>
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

export function Hud({ level, shown, bestScore }: { level: Level; shown: Shown; bestScore?: number }): ReactNode {
  const { score, goals, movesLeft, state } = shown;
  return (
    <section className="hud card" aria-label="Progress">
      <p className={movesLeft !== null && movesLeft <= FEW_MOVES && level.par === null ? 'moves few' : 'moves'}>
        <Figure value={movesLeft ?? state.moves.length} /> <small>{movesLeft === null ? 'played' : 'moves left'}</small>
      </p>
      {goals.length > 0 ? <Goals goals={goals} /> : <Rank score={score} />}
      <div className="score">
        <p>
          <small>Score</small> <Figure value={score} />
        </p>
        {level.stars.length > 0 && <StarMeter score={score} stars={level.stars} />}
        {goals.length === 0 && bestScore !== undefined && (
          <p className="to-beat">Best {bestScore.toLocaleString('en')}</p>
        )}
        {level.par !== null && (
          <p className="to-beat">
            Par {level.par} · played {state.moves.length}
          </p>
        )}
      </div>
    </section>
  );
}
