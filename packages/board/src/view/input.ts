import type { Board, Position, Swap } from '@gemfall/core';
import type { View } from './view.js';

/** How far, in cells, a pointer must travel to count as a drag. */
const DRAG_DISTANCE = 0.35;

const ARROWS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** What the player's gestures mean is for this to say. Each that returns true has used the gesture up. */
export interface Controls {
  board(): Board;
  /** A pointer went down on a cell. */
  touch(at: Position): void;
  /** A cell was pressed, before it is selected or swapped with the selected one. */
  press(at: Position): boolean;
  /** Whether the special in a cell could be swapped with one beside it that a tap would fire too. */
  hasPartner(at: Position): boolean;
  /** A cell was tapped alone. */
  tap(at: Position): boolean;
  swap(swap: Swap): void;
  cancel(): void;
}

const distance = (a: Position, b: Position): number => Math.abs(a.row - b.row) + Math.abs(a.column - b.column);

function positionOf({ target }: Event): Position | null {
  const { row, column } = (target as HTMLElement).dataset;
  return row && column ? { row: Number(row), column: Number(column) } : null;
}

/** Turns drags, swipes, taps and keys on the grid into swaps of neighbours. Whether one is legal is the game's business. */
export class Input {
  private cursor: HTMLElement;
  private selection: { at: Position; piece?: number } | null = null;
  private drag: { at: Position; pointerId: number; x: number; y: number; cellSize: number } | null = null;

  constructor(
    private readonly view: View,
    private readonly controls: Controls,
  ) {
    const { grid, cells } = view;
    this.cursor = cells[0][Math.max(0, controls.board()[0].findIndex(Boolean))];
    this.cursor.tabIndex = 0;
    grid.onpointerdown = (event) => this.startDrag(event);
    grid.onpointermove = (event) => {
      const { drag } = this;
      // Browsers report a pointer's moves as they begin a frame, which playing the swap there would hold up.
      if (drag) setTimeout(() => this.drag === drag && this.followDrag(event));
    };
    grid.onpointerup = (event) => {
      this.followDrag(event);
      if (this.drag?.pointerId === event.pointerId) this.choose(this.drag.at, true);
      this.drag = null;
    };
    grid.onpointercancel = () => {
      this.drag = null;
    };
    grid.onclick = (event) => {
      // Some screen readers press a cell with a bare click, and no pointer.
      const at = positionOf(event);
      if (at && event.detail === 0) this.choose(at, false);
    };
    grid.onkeydown = (event) => this.readKey(event);
    grid.addEventListener('focusin', ({ target }) => {
      this.cursor.tabIndex = -1;
      this.cursor = target as HTMLElement;
      this.cursor.tabIndex = 0;
    });
  }

  focus(): void {
    this.cursor.focus({ preventScroll: true });
  }

  select(at: Position | null): void {
    if (this.selection) this.view.cellAt(this.selection.at)?.setAttribute('aria-selected', 'false');
    this.selection = at && { at, piece: this.pieceAt(at) };
    if (at) this.view.cellAt(at)?.setAttribute('aria-selected', 'true');
  }

  /** A selection lasts through a cascade only if its piece stays put. */
  checkSelection(): void {
    if (this.selection && this.selection.piece !== this.pieceAt(this.selection.at)) this.select(null);
  }

  private pieceAt({ row, column }: Position): number | undefined {
    return this.controls.board()[row][column]?.piece?.id;
  }

  private swap(from: Position, [rows, columns]: readonly number[]): void {
    const to = { row: from.row + rows, column: from.column + columns };
    this.select(null);
    if (this.view.cellAt(to)) this.controls.swap({ from, to });
  }

  /** A pointer's first tap fires a special, unless it may be the start of a combo. A key must be able to select any. */
  private choose(at: Position, canDrag: boolean): void {
    const selected = this.selection?.at;
    const gap = selected ? distance(selected, at) : Infinity;
    if (!this.controls.board()[at.row][at.column] || this.controls.press(at)) this.select(null);
    else if (selected && gap === 1) this.swap(selected, [at.row - selected.row, at.column - selected.column]);
    else {
      this.select(null);
      const hasFired = (gap === 0 || (canDrag && !this.controls.hasPartner(at))) && this.controls.tap(at);
      if (!hasFired && gap > 0) this.select(at);
    }
  }

  private startDrag(event: PointerEvent): void {
    const { pointerId, button, clientX: x, clientY: y } = event;
    const at = positionOf(event);
    if (!at || button !== 0 || !this.controls.board()[at.row][at.column]) return;
    this.drag = { at, pointerId, x, y, cellSize: (event.target as HTMLElement).getBoundingClientRect().width };
    this.view.grid.setPointerCapture(pointerId);
    this.controls.touch(at);
  }

  private followDrag(event: PointerEvent): void {
    const start = this.drag;
    if (start?.pointerId !== event.pointerId) return;
    const [across, down] = [event.clientX - start.x, event.clientY - start.y];
    if (Math.max(Math.abs(across), Math.abs(down)) < DRAG_DISTANCE * start.cellSize) return;
    this.drag = null;
    this.swap(start.at, Math.abs(across) > Math.abs(down) ? [0, Math.sign(across)] : [Math.sign(down), 0]);
  }

  private readKey(event: KeyboardEvent): void {
    const at = positionOf(event);
    if (!at || event.altKey || event.ctrlKey || event.metaKey) return;
    const way = ARROWS[event.key];
    if (way) {
      if (event.shiftKey || (this.selection && distance(this.selection.at, at) === 0)) this.swap(at, way);
      this.view.cellAt({ row: at.row + way[0], column: at.column + way[1] })?.focus();
    } else if (event.key === ' ' || event.key === 'Enter') {
      if (!event.repeat) this.choose(at, false);
    } else {
      // Escape is left to the page too, which may have a dialog to close.
      if (event.key === 'Escape') this.cancel();
      return;
    }
    event.preventDefault();
  }

  private cancel(): void {
    this.select(null);
    this.controls.cancel();
  }
}
