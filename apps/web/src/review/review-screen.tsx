import './review.css';
import { createGame, makeSavedGame } from '@gemfall/core';
import { type ReactNode, useMemo, useState } from 'react';
import { makeReviewField } from '../app/link-fields.js';
import { shareGame } from '../app/share.js';
import { Button, IconButton } from '../controls/button.js';
import { TopBar } from '../controls/top-bar.js';
import { fromMover } from '../play/narration.js';
import { Chart } from './chart.js';
import { goTo } from './go-to.js';
import { MoveCard, VerdictBadge } from './move-card.js';
import { Lessons, Totals } from './overview.js';
import { ReviewBoard } from './review-board.js';
import { type Played, useReview } from './use-review.js';

export interface ReviewScreenProps {
  readonly played: Played;
  /** The move to open at, counted from 0. By default it is the costliest, once that is known. */
  readonly opensAt?: number;
  /** What a link to the game itself ends in. */
  readonly linkFields: string;
  /** Plays on from the first `from` of these moves, for nothing. */
  readonly practice: (moves: readonly string[], from: number, onBack: () => void) => ReactNode;
  readonly onClose: () => void;
}

export function ReviewScreen({ played, opensAt, linkFields, practice, onClose }: ReviewScreenProps): ReactNode {
  const { level, moves } = played;
  const reviewing = useReview(played);
  const { review } = reviewing;
  const [picked, setPicked] = useState(opensAt);
  const [tried, setTried] = useState<readonly string[]>();
  const first = review ? moves.length - review.total : 0;
  const wanted = picked ?? (review?.progress === 1 ? review.costliest[0] : undefined) ?? first;
  const index = Math.max(first, Math.min(moves.length - 1, wanted));
  const move = review?.moves[index - first];

  const [game] = useState(() => createGame(level));
  // The board's own game may be a step behind, or in the player's hands.
  const [reader] = useState(() => createGame(level));
  const state = useMemo(() => goTo(reader, moves, index), [reader, moves, index]);
  const isOver = state.status !== 'playing';

  function tryAgain(...own: string[]): void {
    setPicked(index);
    setTried([...moves.slice(0, index), ...own]);
  }

  if (tried) return practice(tried, index, () => setTried(undefined));
  const share = (): Promise<void> => shareGame(() => makeSavedGame(level, moves), linkFields + makeReviewField(index));
  const step = (by: number, icon: 'back' | 'next', label: string): ReactNode => {
    const isEnd = index + by < first || index + by >= moves.length;
    return (
      <IconButton icon={icon} label={label} aria-disabled={isEnd} onClick={() => isEnd || setPicked(index + by)} />
    );
  };
  return (
    <main className="review">
      <TopBar title={level.name || 'Untitled level'} caption="Review" backLabel="Back to the game" onBack={onClose}>
        <IconButton icon="link" label="Copy a link to this review" onClick={share} />
      </TopBar>
      <section className="course card" aria-label="The game">
        <Totals {...reviewing} />
        {review && <Chart review={review} place={index - first} onPlace={(place) => setPicked(first + place)} />}
      </section>
      <ReviewBoard
        {...{ game, moves, index }}
        better={move?.better ? fromMover(move.better) : undefined}
        onMove={tryAgain}
      />
      <section className="move-card card" aria-label="This move">
        <header>
          {step(-1, 'back', 'Previous move')}
          <h2>
            Move {index + 1} {move && <VerdictBadge verdict={move.verdict} />}
          </h2>
          {step(1, 'next', 'Next move')}
        </header>
        <div className="stack" aria-live={reviewing.isRunning ? 'off' : 'polite'}>
          {review && move ? (
            <MoveCard {...{ review, move, state }} rules={level.rules} />
          ) : (
            <p className="muted">Not judged yet.</p>
          )}
        </div>
        <Button variant="gold" icon="play" aria-disabled={isOver} onClick={() => isOver || tryAgain()}>
          Try from here
        </Button>
      </section>
      {review && <Lessons review={review} index={index} onIndex={setPicked} />}
    </main>
  );
}
