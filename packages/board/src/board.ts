import type { Action, Position, Swap } from '@gemfall/core';
import type { Observable } from 'rxjs';
import type { Shown, ShownFrame } from './playback.js';
import type { BoardEvent } from './player.js';
import type { Art } from './skin/art.js';
import type { Skin } from './skin/skin.js';
import type { Words } from './skin/words.js';

export interface BoardOptions {
  readonly skin?: Skin;
  /** By default it follows the system's setting. A function is asked at each step. */
  readonly reducedMotion?: boolean | (() => boolean);
  /** Read by a screen reader after the board's own keys, as in "H gives a hint." */
  readonly help?: string;
  /** Hears of each special or blocker that the skin names and the level lacks. By default the console does. */
  readonly onWarning?: (message: string) => void;
}

/** A game on show in a page. Its observables complete when it is destroyed. */
export interface MountedBoard {
  readonly shown: Shown;
  /** Emits what is on display on subscribing, and whenever that changes. */
  readonly shown$: Observable<Shown>;
  /** Each step as its animation starts: the place for sound. Of skipped steps, only each `end` is emitted. */
  readonly frames$: Observable<ShownFrame>;
  readonly events$: Observable<BoardEvent>;
  /** The skin's pictures and names, for the rest of the page. */
  readonly art: Art;
  readonly words: Words;
  /** Plays a move or a booster. Where the game would throw, this shows the refusal and returns false. */
  act(action: string | Action): boolean;
  /** Points at a move in the game's present position, until that changes or null is given. */
  showHint(move: string | Swap | null): void;
  /** Has the player choose a cell instead of moving. Null means Escape, `cancelPick`, another pick or `destroy`. */
  pickCell(): Promise<Position | null>;
  /** The same for two neighbours, whether or not they would match. */
  pickSwap(): Promise<Swap | null>;
  cancelPick(): void;
  /** Ends every animation, and shows the game's present position. */
  skip(): void;
  focus(): void;
  /** The element over a cell, for placing things of your own. */
  cellElement(at: Position): HTMLElement | undefined;
  /** Removes the board from the page, and leaves the game as it is. */
  destroy(): void;
}
