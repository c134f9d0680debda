import { createGame, type Level, makeLevel } from '@gemfall/core';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { debounceTime } from 'rxjs';
import { notify } from '../app/notices.js';
import { movesPlayed } from '../boosters/boosters.js';
import { type Attempt, attemptOf, type GameSlot } from '../storage/game-in-hand.js';
import { rankOf } from './rank.js';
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
  /** For an endless game: the board on which each rank is played. */
  readonly boardOfRank?: (rank: number) => Level;
}

/** Lets a rank's last cheer fade before its board goes. */
const CLIMB_MS = 700;

interface Sitting {
  readonly session: Session;
  /** Gives the attempt that a restart broke off. */
  readonly brokenOff?: () => Attempt;
  /** The player's earlier game from the same link. */
  readonly onOffer?: Attempt;
  /** It begins before the player has seen the goals, or after a game has ended. */
  readonly isFresh?: boolean;
}

function newAttempt(level: Level): Attempt {
  const seed = level.reseed ? crypto.getRandomValues(new Uint32Array(1))[0] : (level.seed ?? 0);
  return { game: createGame(level, { seed }), assisted: false };
}

function openingAttempt(level: Level, moves?: readonly string[]): Attempt {
  if (!moves) return newAttempt(level);
  const game = createGame(level, { moves });
  if (game.state.status !== 'playing') game.restart();
  return { game, assisted: false };
}

const hasBegun = ({ game, carried }: Attempt): boolean => game.state.canUndo || !!carried?.moves;

function sittingAt(attempt: Attempt, slot?: GameSlot): Sitting {
  const record = slot?.brokenOff();
  return { session: new Session(attempt, slot), brokenOff: record && (() => attemptOf(record)) };
}

/** A link opens what it holds; any other level opens where it was left. */
function firstSitting(level: Level, moves?: readonly string[], slot?: GameSlot): Sitting {
  const resumed = slot?.resume();
  if (moves) return { ...sittingAt(openingAttempt(level, moves), slot), onOffer: resumed };
  if (resumed && hasBegun(resumed)) return sittingAt(resumed, slot);
  // A board that was only dealt gives way to a later release's form of the level.
  const textOf = (form: Level): string => JSON.stringify(makeLevel({ ...form, seed: 0 }));
  const dealt = resumed && textOf(resumed.game.level) === textOf(level) ? resumed : newAttempt(level);
  return { ...sittingAt(dealt, slot), isFresh: true };
}

/** Plays any level. It reads `level`, `moves` and `openSlot` once: give it a new `key` to change them. */
export function PlayScreen({ level, moves, openSlot, boardOfRank, hasCard, ...rest }: PlayScreenProps): ReactNode {
  const [slot] = useState(openSlot);
  const [sitting, setSitting] = useState(() => firstSitting(level, moves, slot));
  const [count, setCount] = useState(0);
  const { session, brokenOff, onOffer, isFresh } = sitting;

  function begin(next: Sitting): void {
    setSitting(next);
    setCount((before) => before + 1);
  }

  function restart(): void {
    const { status } = session.game.state;
    const isUnderWay = status === 'playing' && hasBegun(session);
    if (isUnderWay) slot?.keepBrokenOff(session);
    // A second restart in a row has nothing of its own to keep, and must not cost the game that the first one kept.
    const earlier = status === 'playing' ? brokenOff : undefined;
    begin({
      session: new Session(newAttempt(level), slot),
      brokenOff: isUnderWay ? () => session : earlier,
      onOffer,
      isFresh: status !== 'playing',
    });
  }

  function undoRestart(attempt: Attempt): void {
    slot?.keepBrokenOff(undefined);
    begin({ session: new Session(attempt, slot), onOffer });
  }

  const climb = useEffectEvent((board: Level) => {
    const { game, assisted, carried } = session;
    if (game.state.status !== 'playing') return;
    const total = { score: carried.score + game.state.score, moves: carried.moves + movesPlayed(game.state) };
    begin({ session: new Session({ ...newAttempt(board), assisted, carried: total }, slot) });
  });
  useEffect(() => {
    if (!boardOfRank) return undefined;
    const rankAt = (score: number): number => rankOf(session.carried.score + score).rank;
    const first = rankAt(session.game.state.score);
    const subscription = session.shown$.pipe(debounceTime(CLIMB_MS)).subscribe(({ score, isBusy }) => {
      const board = boardOfRank(rankAt(score));
      if (!isBusy && rankAt(score) > first && board !== boardOfRank(first)) climb(board);
    });
    return () => subscription.unsubscribe();
  }, [session, boardOfRank]);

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
      hasCard={hasCard && isFresh}
      onRestart={restart}
      onUndoRestart={brokenOff && !hasBegun(session) ? () => undoRestart(brokenOff()) : undefined}
    />
  );
}
