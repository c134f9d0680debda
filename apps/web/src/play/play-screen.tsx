import type { Level } from '@gemfall/core';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { debounceTime } from 'rxjs';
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
    Omit<TableProps, 'sitting' | 'session' | 'replay' | 'offer' | 'isEndless'> {
  /** Opens the place where the game survives a reload. */
  readonly openSlot?: () => LevelSlot;
  /** For an endless game: the board on which each rank is played. */
  readonly boardOfRank?: (rank: number) => Level;
}

/** Lets a rank's last cheer fade before its board goes. */
const CLIMB_MS = 700;

/** Plays any level. It reads its terms and `openSlot` once: give it a new `key` to change them. */
export function PlayScreen(props: PlayScreenProps): ReactNode {
  const { level, moves, carried, supply, openSlot, boardOfRank, hasCard, ...rest } = props;
  const [sitting] = useState(() => new Sitting({ level, moves, carried, supply }, openSlot?.()));
  const { attempt, isFresh, onOffer } = useSubject(sitting.seat$);
  const session = useMemo(() => new Session(attempt), [attempt]);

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

  const replay = moves?.length && attempt.level.seed === level.seed ? { moves, start: 0 } : null;
  const offer = onOffer && (
    <ResumeOffer attempt={onOffer} onResume={() => sitting.takeOffer()} onDismiss={() => sitting.declineOffer()} />
  );
  return (
    <Table
      key={session.id}
      {...{ sitting, session, replay, offer, ...rest }}
      hasCard={hasCard && isFresh}
      isEndless={!!boardOfRank}
    />
  );
}
