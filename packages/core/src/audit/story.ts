// What a turn's steps say of its rounds, of what entered, and of which rule last changed a cell.
import { applyStep } from '../game/apply-step.js';
import type { Board } from '../game/board.js';
import type { Step } from '../game/step.js';
import { valueAt } from '../level/grid.js';
import type { Level } from '../level/level.js';
import { makePosition, type Position } from '../level/position.js';
import { makeLayered } from '../level/tile.js';
import { rowsOf } from './log.js';

/** The rule that each step plays, by the manual's name for it. */
const RULES: Record<Step['type'], string> = {
  swap: 'swapping',
  tap: 'tapping',
  booster: 'boosters',
  match: 'matching',
  combo: 'combos',
  fire: 'firing',
  seek: 'seeking',
  burst: 'actions',
  launch: 'seeking',
  hit: 'damage',
  paint: 'painting',
  clear: 'clearing',
  create: 'rewards',
  put: 'actions',
  fall: 'falling',
  spawn: 'refill',
  slide: 'sliding',
  deliver: 'delivery',
  transform: 'making specials',
  shift: 'belts',
  spread: 'spreading',
  tick: 'countdowns',
  finale: 'finale',
  shuffle: 'shuffling',
  end: 'outcome',
  reset: 'outcome',
};
const BEGIN_ROUND: readonly Step['type'][] = [
  'match',
  'combo',
  'burst',
  'fire',
  'seek',
  'launch',
  'hit',
  'paint',
  'clear',
];
const OUTSIDE_ROUNDS: readonly Step['type'][] = ['shift', 'spread', 'tick', 'finale', 'shuffle', 'end'];

export interface Cause {
  /** From 1, or null outside the rounds. */
  readonly round: number | null;
  readonly rule: string;
}

export interface Entry extends Cause {
  readonly source: string;
  readonly piece: string;
}

export class Story {
  /** The board as each round began. */
  readonly boards: Board[] = [];
  /** In the order in which they entered. */
  readonly entries: Entry[] = [];
  private readonly changes: (Cause & { before: Board; after: Board; begun: number })[] = [];

  constructor(level: Level, chutes: readonly { cells: readonly Position[] }[], start: Board, steps: readonly Step[]) {
    const sources = new Map(
      chutes.flatMap(({ cells }) => cells.map((at) => [makePosition(at), makePosition(cells[0])])),
    );
    let [before, isHitting, round]: [Board, boolean, number | null] = [start, false, null];
    for (const step of steps) {
      if (BEGIN_ROUND.includes(step.type)) {
        if (!isHitting) round = this.boards.push(before);
        isHitting = step.type !== 'clear';
      } else if (OUTSIDE_ROUNDS.includes(step.type)) round = null;
      const after = applyStep(before, step);
      const cause = { round, rule: RULES[step.type] };
      for (const { piece, at } of step.type === 'spawn' ? step.pieces : []) {
        const [text] = rowsOf(level, [[{ piece, jelly: 0 }]]);
        const coat = piece.coat ? `=${makeLayered(piece.coat.name, piece.coat.layers)}` : '';
        this.entries.push({ ...cause, source: sources.get(makePosition(at)) as string, piece: text + coat });
      }
      this.changes.push({ ...cause, before, after, begun: this.boards.length });
      before = after;
    }
  }

  get entered(): Record<string, string[]> {
    const entered: Record<string, string[]> = {};
    for (const { source, piece } of this.entries) entered[source] = [...(entered[source] ?? []), piece];
    return entered;
  }

  /** Of the last changes to these cells within some rounds, the earliest. By then, at least one of them was wrong. */
  blame(
    cells: readonly Position[],
    part: (board: Board, at: Position) => unknown,
    rounds = Infinity,
  ): Cause | undefined {
    const lasts = cells.map((at) =>
      this.changes.findLastIndex(({ before, after, begun }) => begun <= rounds && part(before, at) !== part(after, at)),
    );
    const change = this.changes[Math.min(...lasts.filter((index) => index >= 0))];
    return change && { round: change.round, rule: change.rule };
  }
}

export const contentOf = (board: Board, at: Position): unknown =>
  JSON.stringify([valueAt(board, at)?.piece, valueAt(board, at)?.blocker]);

export const layersAt = (board: Board, at: Position): unknown => {
  const cell = valueAt(board, at);
  return JSON.stringify({ ...cell, piece: cell?.piece?.coat });
};
