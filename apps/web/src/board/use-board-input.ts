import type { Position, Swap } from '@gemfall/core';
import { type ComponentProps, type PointerEvent, useRef, useState } from 'react';
import type { Stage } from './stage.js';

/** How far, in cells, a pointer must travel to count as a drag. */
const DRAG_DISTANCE = 0.35;

const ARROWS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface BoardActions {
  readonly swap: (swap: Swap) => void;
  readonly touch: (at: Position) => void;
}

interface BoardInput {
  readonly cursor: Position;
  readonly selected: Position | null;
  readonly handlers: ComponentProps<'div'>;
}

const distance = (a: Position, b: Position): number => Math.abs(a.row - b.row) + Math.abs(a.column - b.column);

function positionOf(target: EventTarget): Position | null {
  const { row, column } = (target as HTMLElement).dataset;
  return row && column ? { row: Number(row), column: Number(column) } : null;
}

/** Turns drags, swipes, taps and keys on the grid into swaps of neighbours. Whether one is legal is the game's business. */
export function useBoardInput(stage: Stage, actions: BoardActions): BoardInput {
  const { board } = stage;
  const pieceAt = ({ row, column }: Position): number | undefined => stage.board[row][column]?.piece?.id;
  const [cursor, setCursor] = useState<Position>({ row: 0, column: Math.max(0, board[0].findIndex(Boolean)) });
  const [selection, setSelection] = useState<{ at: Position; piece?: number } | null>(null);
  const drag = useRef<{ at: Position; pointerId: number; x: number; y: number; cellSize: number } | null>(null);
  // A selection lasts through a cascade only if its piece stays put.
  const selected = selection && selection.piece === pieceAt(selection.at) ? selection.at : null;

  function swap(from: Position, to: Position): void {
    setSelection(null);
    if (board[to.row]?.[to.column] !== undefined) actions.swap({ from, to });
  }

  function choose(at: Position): void {
    const gap = selected ? distance(selected, at) : Infinity;
    if (selected && gap === 1) swap(selected, at);
    else if (gap === 0 || !board[at.row][at.column]) setSelection(null);
    else setSelection({ at, piece: pieceAt(at) });
  }

  function followDrag(event: PointerEvent): void {
    const start = drag.current;
    if (start?.pointerId !== event.pointerId) return;
    const [across, down] = [event.clientX - start.x, event.clientY - start.y];
    if (Math.max(Math.abs(across), Math.abs(down)) < DRAG_DISTANCE * start.cellSize) return;
    drag.current = null;
    const [rows, columns] = Math.abs(across) > Math.abs(down) ? [0, Math.sign(across)] : [Math.sign(down), 0];
    swap(start.at, { row: start.at.row + rows, column: start.at.column + columns });
  }

  const handlers: BoardInput['handlers'] = {
    onPointerDown({ target, currentTarget, pointerId, button, clientX: x, clientY: y }) {
      const at = positionOf(target);
      if (!at || button !== 0 || !board[at.row][at.column]) return;
      drag.current = { at, pointerId, x, y, cellSize: currentTarget.clientWidth / board[0].length };
      currentTarget.setPointerCapture(pointerId);
      actions.touch(at);
    },
    onPointerMove: followDrag,
    onPointerUp(event) {
      followDrag(event);
      if (drag.current?.pointerId === event.pointerId) choose(drag.current.at);
      drag.current = null;
    },
    onPointerCancel() {
      drag.current = null;
    },
    onClick({ target, detail }) {
      // Some screen readers press a cell with a bare click, and no pointer.
      const at = positionOf(target);
      if (at && detail === 0) choose(at);
    },
    onFocus: ({ target }) => setCursor(positionOf(target) ?? cursor),
    onKeyDown(event) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const at = positionOf(event.target) ?? cursor;
      if (event.key in ARROWS) {
        const [rows, columns] = ARROWS[event.key];
        const next = { row: at.row + rows, column: at.column + columns };
        if (event.shiftKey || (selected && distance(selected, at) === 0)) swap(at, next);
        event.currentTarget
          .querySelector<HTMLElement>(`[data-row="${next.row}"][data-column="${next.column}"]`)
          ?.focus();
      } else if (event.key === ' ' || event.key === 'Enter') choose(at);
      else if (event.key === 'Escape') setSelection(null);
      else return;
      event.preventDefault();
    },
  };
  return { cursor, selected, handlers };
}
