import { createGame, type Level } from '@gemfall/core';
import { type ReactNode, useState } from 'react';
import { type GameSlot, gameSlot } from '../storage/game-in-hand.js';
import { Session } from './session.js';
import { Table, type TableProps } from './table.js';

export interface PlayScreenProps extends Omit<TableProps, 'session' | 'replay' | 'onRestart' | 'onUndoRestart'> {
  readonly level: Level;
  /** Legal moves that came with the level. They are played at once, unless they finish the game: then they are a replay. */
  readonly moves?: readonly string[];
  /** The name under which the game survives a reload. */
  readonly saveAs?: string;
}

function newAttempt(level: Level, slot?: GameSlot): Session {
  const seed = level.reseed ? crypto.getRandomValues(new Uint32Array(1))[0] : level.seed;
  return new Session({ game: createGame(level, { seed }), assisted: false }, slot);
}

function firstAttempt(level: Level, moves?: readonly string[], slot?: GameSlot): Session {
  const resumed = slot?.resume();
  if (resumed) return new Session(resumed, slot);
  if (!moves) return newAttempt(level, slot);
  const game = createGame(level, { moves });
  if (game.state.status !== 'playing') game.restart();
  return new Session({ game, assisted: false }, slot);
}

const isUnderWay = ({ game: { state } }: Session): boolean => state.status === 'playing' && state.canUndo;

/** Plays any level. It reads `level`, `moves` and `saveAs` once: give it a new `key` to change them. */
export function PlayScreen({ level, moves, saveAs, ...rest }: PlayScreenProps): ReactNode {
  const [slot] = useState(() => (saveAs ? gameSlot(saveAs, level, moves) : undefined));
  const [session, setSession] = useState(() => firstAttempt(level, moves, slot));
  const [brokenOff, setBrokenOff] = useState<Session | null>(null);
  const [count, setCount] = useState(0);

  function begin(next: Session, previous: Session | null): void {
    setSession(next);
    setBrokenOff(previous);
    setCount(count + 1);
  }

  const restart = (): void => begin(newAttempt(level, slot), isUnderWay(session) ? session : null);
  const undoRestart = brokenOff ? () => begin(new Session(brokenOff, slot), null) : undefined;
  const replay = moves?.length && session.game.level.seed === level.seed ? { moves, start: 0 } : null;
  return (
    <Table key={count} session={session} replay={replay} onRestart={restart} onUndoRestart={undoRestart} {...rest} />
  );
}
