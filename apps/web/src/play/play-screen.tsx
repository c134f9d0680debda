import type { Level } from '@gemfall/core';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { debounceTime } from 'rxjs';
import { makeEndlessField } from '../app/link-fields.js';
import { useLazy } from '../app/use-lazy.js';
import { useSubject } from '../app/use-subject.js';
import type { LevelSlot } from '../storage/level-slot.js';
import { revision$ } from '../storage/records.js';
import { rankOf } from './rank.js';
import { ResumeOffer } from './resume-offer.js';
import { Session } from './session.js';
import { Sitting, type Terms } from './sitting.js';
import { Table, type TableProps } from './table.js';

export interface PlayScreenProps
  extends Terms,
    Omit<TableProps, 'sitting' | 'session' | 'replay' | 'offer' | 'linkFields' | 'onReview'> {
  /** Opens the place where the game survives a reload. */
  readonly openSlot?: () => LevelSlot;
  /** For an endless game: the board on which each rank is played. */
  readonly boardOfRank?: (rank: number) => Level;
  /** Opens with the review of `moves`, at one of them if it says which. */
  readonly review?: { readonly index?: number };
}

/** Lets a rank's last cheer fade before its board goes. */
const CLIMB_MS = 700;

/** Plays any level. It reads its terms and `openSlot` once: give it a new `key` to change them. */
export function PlayScreen(props: PlayScreenProps): ReactNode {
  const { level, moves, practiceFrom, carried, supply, openSlot, boardOfRank, hasCard, review, ...rest } = props;
  const [sitting] = useState(() => new Sitting({ level, moves, practiceFrom, carried, supply }, openSlot?.()));
  const { attempt, isFresh, onOffer } = useSubject(sitting.seat$);
  const session = useMemo(() => new Session(attempt), [attempt]);
  const [reviewed, setReviewed] = useState(
    review && moves?.length ? { level, moves, opensAt: review.index } : undefined,
  );
  const reviewer = useLazy(() => import('../review/review-screen.js'));

  const openReview = useEffectEvent(reviewer.open);
  useEffect(() => reviewed && openReview(), [reviewed]);

  useEffect(() => {
    sitting.enter();
    // Resuming replays the whole game, so a hidden tab waits until it is looked at.
    const subscription = revision$.subscribe(() => document.hidden || sitting.follow());
    return () => {
      subscription.unsubscribe();
      sitting.leave();
    };
  }, [sitting]);

  useEffect(() => {
    if (!boardOfRank) return undefined;
    const rankAt = (score: number): number => rankOf(session.game.carried.score + score).rank;
    const subscription = session.shown$.pipe(debounceTime(CLIMB_MS)).subscribe(({ score, isBusy }) => {
      const board = boardOfRank(rankAt(score));
      if (!isBusy && board !== boardOfRank(rankAt(0))) sitting.climb(board);
    });
    return () => subscription.unsubscribe();
  }, [sitting, session, boardOfRank]);

  const linkFields = boardOfRank ? makeEndlessField(attempt.carried) : '';
  if (reviewed && reviewer.loaded)
    return (
      <reviewer.loaded.ReviewScreen
        played={reviewed}
        opensAt={reviewed.opensAt}
        linkFields={linkFields}
        practice={(tried, from, onBack) => (
          <PlayScreen
            level={reviewed.level}
            moves={tried}
            practiceFrom={from}
            carried={attempt.carried}
            supply="none"
            caption={`Practice from move ${from + 1}`}
            exitLabel="Back to the review"
            onExit={onBack}
          />
        )}
        onClose={() => setReviewed(undefined)}
      />
    );

  const onReview = (): void => setReviewed({ level: attempt.level, moves: attempt.state.moves, opensAt: undefined });
  const replay = moves?.length && !sitting.isPractice && attempt.level.seed === level.seed ? { moves, start: 0 } : null;
  const offer = onOffer && (
    <ResumeOffer attempt={onOffer} onResume={() => sitting.takeOffer()} onDismiss={() => sitting.declineOffer()} />
  );
  return (
    <Table
      key={session.id}
      {...{ sitting, session, replay, offer, linkFields, onReview, ...rest }}
      hasCard={hasCard && isFresh && !attempt.hasBegun}
    />
  );
}
