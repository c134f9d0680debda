import { makePosition, type Position, parsePosition, parseTile } from '@gemfall/core';
import { type DOMAttributes, type FocusEvent, type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { desk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import type { Gesture } from '../draft/history.js';
import { type Brush, brushForStroke, lineBetween, paint, withMirrored } from '../draft/paint.js';

const ARROWS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, Number.NEGATIVE_INFINITY],
  End: [0, Number.POSITIVE_INFINITY],
};

interface Stroke extends Gesture {
  readonly pointerId: number;
  readonly brush: Brush;
  last: Position | null;
}

interface Painting {
  /** The cell that takes the keyboard's focus. */
  readonly cursor: Position;
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** The brush that a key stands for: a cell's symbol in a level file, or Delete for a random gem. */
function brushOfKey(key: string): Brush | undefined {
  if (key === 'Delete' || key === 'Backspace') return { kind: 'random' };
  return key.length === 1 ? parseTile(key) : undefined;
}

/** Turns pointer and key events on the board into edits. A whole drag is one undo step. */
export function usePainting(draft: Draft, brush: Brush, mirror: boolean): Painting {
  const [wanted, setCursor] = useState<Position>({ row: 0, column: 0 });
  const stroke = useRef<Stroke | null>(null);
  const onBoard = ({ row, column }: Position): Position => ({
    row: Math.max(0, Math.min(draft.height - 1, row)),
    column: Math.max(0, Math.min(draft.width - 1, column)),
  });
  const cursor = onBoard(wanted);

  function apply(used: Brush, cells: Position[], gesture?: Stroke): void {
    desk.edit((current) => paint(current, used, mirror ? withMirrored(current, cells) : cells), gesture);
  }

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): Position | null {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const row = Math.floor(((clientY - top) / height) * draft.height);
    const column = Math.floor(((clientX - left) / width) * draft.width);
    return draft.board[row]?.[column] === undefined ? null : { row, column };
  }

  function continueStroke(event: PointerEvent<HTMLElement>): void {
    const current = stroke.current;
    if (current?.pointerId !== event.pointerId) return;
    const at = cellUnder(event);
    const { last } = current;
    current.last = at;
    if (at && (!last || makePosition(last) !== makePosition(at)))
      apply(current.brush, lineBetween(last ?? at, at), current);
  }

  /** A pinch begins as one finger's stroke, until a second finger lands or the browser takes the first over. */
  function abandonStroke(): void {
    if (stroke.current) desk.takeBack(stroke.current);
    stroke.current = null;
  }

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    if (!event.isPrimary) abandonStroke();
    const at = cellUnder(event);
    if (!at || !event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { pointerId: event.pointerId, brush: brushForStroke(draft, brush, at), last: null };
    continueStroke(event);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const typed = [' ', 'Enter'].includes(event.key) ? brushForStroke(draft, brush, cursor) : brushOfKey(event.key);
    if (arrow || typed) event.preventDefault();
    if (typed) apply(typed, [cursor]);
    if (!arrow) return;
    const next = onBoard({ row: cursor.row + arrow[0], column: cursor.column + arrow[1] });
    if (event.shiftKey) apply(brush, lineBetween(cursor, next));
    event.currentTarget.querySelector<HTMLElement>(`[data-cell=${makePosition(next)}]`)?.focus();
  }

  function onFocus({ target }: FocusEvent<HTMLElement>): void {
    if (target.dataset.cell) setCursor(parsePosition(target.dataset.cell));
  }

  function onLostPointerCapture({ pointerId }: PointerEvent<HTMLElement>): void {
    if (stroke.current?.pointerId === pointerId) stroke.current = null;
  }

  return {
    cursor,
    handlers: {
      onPointerDown,
      onPointerMove: continueStroke,
      onPointerCancel: abandonStroke,
      onLostPointerCapture,
      onKeyDown,
      onFocus,
    },
  };
}
