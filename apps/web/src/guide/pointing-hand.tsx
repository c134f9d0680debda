import './guide.css';
import { type Game, makeMove, makePosition, parseMove, type Swap } from '@gemfall/core';
import type { CSSProperties, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Session } from '../play/session.js';

const HAND =
  'M9 3.5a2 2 0 014 0V10a1.9 1.9 0 013.4.9 1.8 1.8 0 013.2 1 1.7 1.7 0 012.9 1.3v4.3c0 3-2.2 5.5-5.5 5.5h-3c-2 0-3.3-.8-4.5-2.4l-4.2-5.6a1.8 1.8 0 012.6-2.4L9 13.8z';

/** A swipe that brings a gem into line, of a wanted colour if it can. It reads only the first match, which anyone can see coming. */
function plainSwipe(game: Game): Swap | undefined {
  const { legalMoves, goals } = game.state;
  const swipes = legalMoves.flatMap((move) => {
    const { from, to } = parseMove(move);
    const first = game.preview(move).steps.find((step) => step.type === 'match');
    return (first?.matches ?? []).map(({ color, cells }) => ({
      ...(cells.map(makePosition).includes(makePosition(to)) ? { from, to } : { from: to, to: from }),
      isWanted: goals.some((goal) => goal.color === color),
    }));
  });
  return swipes.find(({ isWanted }) => isWanted) ?? swipes[0];
}

/** Acts out a swipe on the board. */
export function PointingHand({ session: { game, board } }: { session: Session }): ReactNode {
  const swipe = plainSwipe(game);
  if (!swipe) return null;
  const { from, to } = swipe;
  const cell = board?.cellElement(from);
  const way = { '--across': to.column - from.column, '--down': to.row - from.row } as CSSProperties;
  const hand = (
    <span className="pointing-hand" style={way} data-move={makeMove(swipe)}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={HAND} />
      </svg>
    </span>
  );
  return cell && createPortal(hand, cell);
}
