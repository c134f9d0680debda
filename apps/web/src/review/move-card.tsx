import type { Words } from '@gemfall/board';
import type { GameState, Rules } from '@gemfall/core';
import type { ExplainedMove, Review, ReviewedMove } from '@gemfall/solver';
import type { ReactNode } from 'react';
import { capitalised, counted, wordsFor } from '../board/describe.js';
import { BOOSTERS, boostersIn } from '../boosters/boosters.js';
import { describeMove, fromMover } from '../play/narration.js';
import { change, figure, priceOf, VERDICTS } from './wording.js';

interface MoveCardProps {
  readonly review: Review;
  readonly move: ReviewedMove;
  /** As it stood before the move. */
  readonly state: GameState;
  readonly rules: Rules;
}

export function VerdictBadge({ verdict }: Pick<ReviewedMove, 'verdict'>): ReactNode {
  return (
    <span className="verdict-badge" data-verdict={verdict}>
      {VERDICTS[verdict].label}
    </span>
  );
}

function standingOf({ movesLeft, goals, score }: GameState, words: Words): string {
  const aims = goals.length > 0 ? goals.map((goal) => words.goal(goal)) : [counted(score, 'point')];
  return capitalised([...(movesLeft === null ? [] : [`${counted(movesLeft, 'move')} left`]), ...aims].join(' · '));
}

/** A move beside the better one, if there was one, and what came of it. */
export function MoveCard({ review, move, state, rules }: MoveCardProps): ReactNode {
  const words = wordsFor(rules);
  const { verdict, played, better, before, choice, luck, cost, isProved } = move;
  const isFault = VERDICTS[verdict].isFault;
  const [booster] = boostersIn([move.move]);

  function option(kind: string, title: string, explained: ExplainedMove, worth: number): ReactNode {
    const isSettled = isProved && review.measure === 'chance';
    return (
      <p className={`option ${kind}`}>
        <span>
          <strong>{title}</strong> <span className="unseen">{explained.move}</span> ·{' '}
          {describeMove(state.board, fromMover(explained))}: {words.hint(explained)}.
        </span>
        <b>{isSettled ? (worth > 0 ? 'Can win' : 'Loses') : figure(review, worth)}</b>
      </p>
    );
  }

  const effects = [
    booster && `${BOOSTERS[booster].label} made a difference of ${change(review, choice)}.`,
    isFault && `Yours cost ${priceOf(review, move)}.`,
    !booster && !isProved && `Luck of the refill: ${change(review, luck)}.`,
  ];
  return (
    <>
      {played && option('played', 'Yours', played, before + choice)}
      {better && option('better', isFault ? 'Better' : 'Also', better, before + choice + cost)}
      <p>{effects.filter(Boolean).join(' ')}</p>
      <p className="muted">{standingOf(state, words)}</p>
    </>
  );
}
