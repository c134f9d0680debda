import type { Review } from '@gemfall/solver';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.js';
import { VerdictBadge } from './move-card.js';
import type { Reviewing } from './use-review.js';
import { basisOf, change, percent, priceOf, storyOf } from './wording.js';

/** The game's totals, or how far the work has got. */
export function Totals({ review, isRunning, error, stop, start }: Reviewing): ReactNode {
  const done = review?.progress === 1 ? review : undefined;
  const stage = review && review.moves.length === review.total ? 'Looking closer…' : 'Judging each move…';
  const totals = done && [
    ['Accuracy', done.accuracy === null ? '–' : percent(done.accuracy)],
    ['Choices', change(done, done.choice)],
    ['Luck', change(done, done.luck)],
    ...(done.boosters === 0 ? [] : [['Boosters', change(done, done.boosters)]]),
  ];
  return (
    <div className="totals">
      <div role="status" aria-label="Review">
        {totals?.map(([name, value]) => (
          <p key={name} className="total">
            <small>{name}</small> <b>{value}</b>{' '}
          </p>
        )) ?? <p>{error ? `The review failed: ${error}` : isRunning ? stage : 'Stopped, so the figures are rough.'}</p>}
      </div>
      {!done && (
        <>
          <Button onClick={isRunning ? stop : start}>{isRunning ? 'Stop' : 'Go on'}</Button>
          <progress aria-label="Work done" value={review?.progress ?? 0} />
        </>
      )}
    </div>
  );
}

interface LessonsProps {
  readonly review: Review;
  readonly index: number;
  readonly onIndex: (index: number) => void;
}

export function Lessons({ review, index, onIndex }: LessonsProps): ReactNode {
  const faults = review.costliest.flatMap((costly) => review.moves.filter((move) => move.index === costly));
  const isDone = review.progress === 1;
  return (
    <section className="lessons card" aria-label="Costliest moves">
      <h2>What cost most</h2>
      {faults.map((fault) => (
        <Button
          key={fault.index}
          variant="quiet"
          aria-pressed={fault.index === index}
          onClick={() => onIndex(fault.index)}
        >
          Move {fault.index + 1} <VerdictBadge verdict={fault.verdict} /> <b>{priceOf(review, fault)}</b>
        </Button>
      ))}
      {faults.length === 0 && (
        <p>{isDone ? 'No move was clearly worse than the best one found.' : 'Nothing so far.'}</p>
      )}
      {isDone && <p>{storyOf(review)}</p>}
      <p className="muted basis">{basisOf(review)}</p>
    </section>
  );
}
