import { type MountedBoard, mountBoard } from '@gemfall/board';
import { type Game, isBooster, parseAction } from '@gemfall/core';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { isMotionReduced } from '../app/settings.js';
import { SKIN } from '../art/skin.js';
import { goTo } from './go-to.js';

interface ReviewBoardProps {
  /** The review's own copy, which this steps to and fro. */
  readonly game: Game;
  readonly moves: readonly string[];
  /** The position before this move is shown, with the move outlined. */
  readonly index: number;
  readonly better?: string;
  /** The player has made a move of their own on the board. */
  readonly onMove: (move: string) => void;
}

export function ReviewBoard({ game, moves, index, better, onMove }: ReviewBoardProps): ReactNode {
  const space = useRef<HTMLDivElement>(null);
  const board = useRef<MountedBoard>(null);
  const isStepping = useRef(false);
  const reportMove = useEffectEvent(onMove);

  useEffect(() => {
    isStepping.current = true;
    const isNext = game.state.moves.length === index - 1;
    goTo(game, moves, index);
    // One step forward is worth watching, since it shows the luck of the refill.
    if (!isNext) board.current?.skip();
    isStepping.current = false;
  }, [game, moves, index]);

  useEffect(() => {
    const mounted = mountBoard(space.current as HTMLElement, game, { skin: SKIN, reducedMotion: isMotionReduced });
    board.current = mounted;
    const subscription = game.steps$.subscribe(({ type }) => {
      if (type === 'end' && !isStepping.current) reportMove(game.state.moves.at(-1) as string);
    });
    return () => {
      subscription.unsubscribe();
      mounted.destroy();
      board.current = null;
    };
  }, [game]);

  useEffect(() => {
    const action = parseAction(moves[index]);
    const cells = isBooster(action) ? [] : [action.from, action.to].map((at) => board.current?.cellElement(at));
    for (const cell of cells) cell?.toggleAttribute('data-played', true);
    board.current?.showHint(better ?? null);
    return () => {
      for (const cell of cells) cell?.removeAttribute('data-played');
    };
  }, [moves, index, better]);

  return <div ref={space} className="board-space" />;
}
