import { makePosition, type Position, parsePosition, parseTile, type Swap } from '@gemfall/core';
import { type DOMAttributes, type FocusEvent, type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { isCell, isPlace, isSame } from '../draft/cells.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import { hasWall, withBeltStep, withPortal } from '../draft/fittings.js';
import type { Gesture } from '../draft/history.js';
import { type Brush, brushForStroke, lineBetween } from '../draft/paint.js';
import { cellOf, paintCells, type Stroke, type Surface, setGroup, setWall, startStroke } from './strokes.js';
import { isLink, type Tool } from './tools.js';

const ARROWS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, Number.NEGATIVE_INFINITY],
  End: [0, Number.POSITIVE_INFINITY],
};

interface Drag extends Gesture {
  readonly pointerId: number;
  stroke?: Stroke;
}

interface Painting {
  /** The cell that takes the keyboard's focus. */
  readonly cursor: Position;
  /** A portal, belt or group that waits for its next cell. Its ends are the same unless it is being dragged. */
  readonly pending: Swap | null;
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** Turns pointer and key events on the board into edits. A whole drag is one undo step. */
export function usePainting(draft: Draft, { id, brush }: Tool, mirror: boolean): Painting {
  const desk = useDesk();
  const [wanted, setCursor] = useState<Position>({ row: 0, column: 0 });
  const [aimed, setAimed] = useState<(Swap & { readonly tool: string }) | null>(null);
  const drag = useRef<Drag | null>(null);
  if (aimed && (aimed.tool !== id || !isCell(draft, aimed.from))) setAimed(null);
  const onBoard = ({ row, column }: Position): Position => ({
    row: Math.max(0, Math.min(draft.height - 1, row)),
    column: Math.max(0, Math.min(draft.width - 1, column)),
  });
  const cursor = onBoard(wanted);
  const aim = (link: Swap | null): void => setAimed(link && { ...link, tool: id });

  /** One of the cells that a portal, belt or group is given one by one. Picking the same one again ends that. */
  function pick(to: Position): void {
    const from = aimed?.from;
    if (!isCell(draft, to)) return;
    if (from && brush.kind === 'group') setGroup(surfaceFor(), brush.name, { from, to });
    else if (from) desk.edit((current) => (brush.kind === 'portal' ? withPortal : withBeltStep)(current, { from, to }));
    const endsBelt = desk.draft.belts.some((belt) => isSame(belt[belt.length - 1], to));
    aim(!from || (brush.kind === 'belt' && endsBelt && !isSame(from, to)) ? { from: to, to } : null);
  }

  const surfaceFor = (gesture?: Gesture): Surface => ({
    mirror,
    draft: () => desk.draft,
    edit: (change) => desk.edit(change, gesture),
    aim,
    pick,
  });

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): Position {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return {
      row: ((clientY - top) / height) * draft.height - 0.5,
      column: ((clientX - left) / width) * draft.width - 0.5,
    };
  }

  const strokeOf = ({ pointerId }: PointerEvent<HTMLElement>): Stroke | undefined =>
    drag.current?.pointerId === pointerId ? drag.current.stroke : undefined;

  /** A pinch begins as one finger's stroke, until a second finger lands or the browser takes the first over. */
  function abandonStroke(): void {
    if (drag.current) desk.takeBack(drag.current);
    drag.current = null;
    aim(null);
  }

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    if (!event.isPrimary) abandonStroke();
    const point = pointOf(event);
    if (!isPlace(draft, cellOf(point)) || !event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { pointerId: event.pointerId };
    const surface = surfaceFor(drag.current);
    drag.current.stroke = startStroke(surface, brush, point);
    drag.current.stroke.move(point);
  }

  const edge = brush.kind === 'wall' ? brush.edge : undefined;
  const toggleWall = (to: Position): void =>
    setWall(surfaceFor(), { from: cursor, to }, !hasWall(draft, { from: cursor, to }, edge), edge);

  function applyHere(): void {
    if (!isLink(brush)) paintCells(surfaceFor(), brushForStroke(draft, brush, cursor), [cursor]);
    else if (brush.kind === 'wall') toggleWall({ ...cursor, row: cursor.row + 1 });
    else pick(cursor);
  }

  function applyToward(next: Position): void {
    if (!isLink(brush)) paintCells(surfaceFor(), brush, lineBetween(cursor, next));
    else if (brush.kind === 'belt') desk.edit((current) => withBeltStep(current, { from: cursor, to: next }));
  }

  /** A cell's symbol in a level file, or Delete. */
  function brushOfKey(key: string): Brush | undefined {
    if (key === 'Delete' || key === 'Backspace') return { kind: isLink(brush) ? 'unlink' : 'random' };
    return key.length === 1 ? parseTile(key, draft.rules.effects, draft.rules.blockers) : undefined;
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, typed, isUse] = [ARROWS[key], brushOfKey(key), key === ' ' || key === 'Enter'];
    if (arrow || typed || isUse) event.preventDefault();
    if (key === 'Escape') abandonStroke();
    if (isUse) applyHere();
    if (typed) paintCells(surfaceFor(), typed, [cursor]);
    if (!arrow) return;
    if (shiftKey && brush.kind === 'wall') {
      toggleWall({ row: cursor.row + arrow[0], column: cursor.column + Math.sign(arrow[1]) });
      return;
    }
    const next = onBoard({ row: cursor.row + arrow[0], column: cursor.column + arrow[1] });
    if (shiftKey) applyToward(next);
    event.currentTarget.querySelector<HTMLElement>(`[data-cell=${makePosition(next)}]`)?.focus();
  }

  function onFocus({ target }: FocusEvent<HTMLElement>): void {
    if (target.dataset.cell) setCursor(parsePosition(target.dataset.cell));
  }

  function onLostPointerCapture(event: PointerEvent<HTMLElement>): void {
    if (strokeOf(event)) drag.current = null;
  }

  return {
    cursor,
    pending: aimed,
    handlers: {
      onPointerDown,
      onPointerMove: (event) => strokeOf(event)?.move(pointOf(event)),
      onPointerUp: (event) => strokeOf(event)?.end?.(pointOf(event)),
      onPointerCancel: abandonStroke,
      onLostPointerCapture,
      onKeyDown,
      onFocus,
    },
  };
}
