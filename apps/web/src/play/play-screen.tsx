import { createGame, type Level } from '@gemfall/core';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { notify } from '../app/notices.js';
import { type Attempt, attemptOf, type GameSlot } from '../storage/game-in-hand.js';
import { ResumeOffer } from './resume-offer.js';
import { Session } from './session.js';
import { Table, type TableProps } from './table.js';

export interface PlayScreenProps
  extends Omit<TableProps, 'session' | 'replay' | 'offer' | 'onRestart' | 'onUndoRestart'> {
  readonly level: Level;
  /** Legal moves that came with the level. They are played at once, unless they finish the game: then they are a replay. */
  readonly moves?: readonly string[];
  /** Opens the place where the game survives a reload. */
  readonly openSlot?: () => GameSlot;
}

interface Sitting {
  readonly session: Session;
  /** Gives the attempt that a restart broke off. */
  readonly brokenOff?: () => Attempt;
  /** The player's earlier game from the same link. */
  readonly onOffer?: Attempt;
}

function newAttempt(level: Level): Attempt {
  const seed = level.reseed ? crypto.getRandomValues(new Uint32Array(1))[0] : level.seed;
  return { game: createGame(level, { seed }), assisted: false };
}

function openingAttempt(level: Level, moves?: readonly string[]): Attempt {
  if (!moves) return newAttempt(level);
  const game = createGame(level, { moves });
  if (game.state.status !== 'playing') game.restart();
  return { game, assisted: false };
}

function sittingAt(attempt: Attempt, slot?: GameSlot): Sitting {
  const record = slot?.brokenOff();
  return { session: new Session(attempt, slot), brokenOff: record && (() => attemptOf(record)) };
}

/** A link opens what it holds; any other level opens where it was left. */
function firstSitting(level: Level, moves?: readonly string[], slot?: GameSlot): Sitting {
  const resumed = slot?.resume();
  if (moves) return { ...sittingAt(openingAttempt(level, moves), slot), onOffer: resumed };
  return sittingAt(resumed ?? newAttempt(level), slot);
}

/** Plays any level. It reads `level`, `moves` and `openSlot` once: give it a new `key` to change them. */
export function PlayScreen({ level, moves, openSlot, ...rest }: PlayScreenProps): ReactNode {
  const [slot] = useState(openSlot);
  const [sitting, setSitting] = useState(() => firstSitting(level, moves, slot));
  const [count, setCount] = useState(0);
  const { session, brokenOff, onOffer } = sitting;

  function begin(next: Sitting): void {
    setSitting(next);
    setCount((before) => before + 1);
  }

  function restart(): void {
    const { status, canUndo } = session.game.state;
    const isUnderWay = status === 'playing' && canUndo;
    if (isUnderWay) slot?.keepBrokenOff(session);
    // A second restart in a row has nothing of its own to keep, and must not cost the game that the first one kept.
    const earlier = status === 'playing' ? brokenOff : undefined;
    begin({ session: new Session(newAttempt(level), slot), brokenOff: isUnderWay ? () => session : earlier, onOffer });
  }

  function undoRestart(attempt: Attempt): void {
    slot?.keepBrokenOff(undefined);
    begin({ session: new Session(attempt, slot), onOffer });
  }

  const followOtherTab = useEffectEvent((overtaken: GameSlot) => {
    const resumed = overtaken.resume();
    if (!resumed) notify('This game was finished in another tab.');
    begin(sittingAt(resumed ?? overtaken.settle(openingAttempt(level, moves)), overtaken));
  });
  useEffect(() => {
    const subscription = slot?.overtaken$.subscribe(() => followOtherTab(slot));
    return () => subscription?.unsubscribe();
  }, [slot]);

  const replay = moves?.length && session.game.level.seed === level.seed ? { moves, start: 0 } : null;
  const offer = onOffer && (
    <ResumeOffer
      attempt={onOffer}
      onResume={() => begin({ session: new Session(onOffer, slot) })}
      onDismiss={() => setSitting({ session, brokenOff })}
    />
  );
  return (
    <Table
      key={count}
      {...{ session, replay, offer, ...rest }}
      onRestart={restart}
      onUndoRestart={brokenOff && (() => undoRestart(brokenOff()))}
    />
  );
}
