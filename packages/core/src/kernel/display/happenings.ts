// The engine's events in names and positions. While one is being handled, the runner shows the board just after it.

import { cellOf, positionOf } from '../../compile/cells.js';
import { Event } from '../../engine/events.js';
import { outside, type Recorder } from '../../engine/host.js';
import { Plane } from '../../engine/state.js';
import { isCell, positionsOf } from '../../level/grid.js';
import type { Position } from '../../level/position.js';
import { Form, Verb } from '../../mechanics/actions/record.js';
import type { LevelRunner } from '../level-runner.js';
import { type BlockerHit, hitOnGroup, hitsOn } from './hits.js';
import { describeMatches, type Match } from './matches.js';

type Cells = readonly Position[];

export type Happening =
  | { readonly type: 'swapped' | 'slid'; readonly from: Position; readonly to: Position }
  | { readonly type: 'tapped'; readonly at: Position }
  | { readonly type: 'matched'; readonly round: number; readonly matches: readonly Match[] }
  | { readonly type: 'combined'; readonly at: Position; readonly other: Position; readonly area: Cells }
  /** `name` is a special's, or for an action that of whatever acts. */
  | { readonly type: 'fired' | 'blasted'; readonly name: string; readonly at: Position; readonly area: Cells }
  | {
      readonly type: 'sought';
      /** Null for a special that fires. */
      readonly actor: string | null;
      readonly at: Position;
      readonly to: Position;
      readonly carries: string | null;
      readonly area: Cells;
    }
  | { readonly type: 'hit'; readonly hits: readonly BlockerHit[] }
  | { readonly type: 'painted' | 'delivered' | 'ticked' | 'transformed'; readonly cells: Cells }
  | {
      readonly type: 'cleared';
      readonly cells: Cells;
      readonly round: number;
      readonly points: number;
      readonly multiplier: number;
    }
  | { readonly type: 'created'; readonly at: Position; readonly shape: string }
  | { readonly type: 'placed'; readonly at: Position; readonly where: 'in' | 'over' | 'jelly' | 'paint' }
  | { readonly type: 'acted'; readonly actor: string; readonly at: Position; readonly action: 'leave' | 'put' | 'fire' }
  | { readonly type: 'spread'; readonly at: Position; readonly spreaders: Cells }
  | { readonly type: 'finale'; readonly moves: number; readonly points: number }
  | { readonly type: 'opening' | 'landed' | 'shuffled' | 'shifted' };

const VERBS = { [Verb.Leave]: 'leave', [Verb.Put]: 'put', [Verb.Fire]: 'fire' } as const;
const WHERE = {
  [Form.Whole]: 'in',
  [Form.AnyColor]: 'in',
  [Form.Covering]: 'over',
  [Form.Jelly]: 'jelly',
  [Form.Paint]: 'paint',
} as const;

const collapsed = (hits: readonly BlockerHit[]): Happening => ({
  type: 'hit',
  hits: hits.map((hit) => ({ ...hit, cause: 'collapse' })),
});

/** Event says what the numbers are. */
function decode(runner: LevelRunner, cells: Cells, ...[event, a, b, c, d]: Parameters<Recorder>): Happening {
  const { tables, memory } = runner;
  const at = positionOf(a);
  const cellsIn = (plane: number): Position[] => cells.filter((each) => memory.has(plane, cellOf(each)));
  switch (event) {
    case Event.Swapped:
      return { type: 'swapped', from: at, to: positionOf(b) };
    case Event.Tapped:
      return { type: 'tapped', at };
    case Event.Matched:
      return { type: 'matched', round: a, matches: describeMatches(runner) };
    case Event.Combined:
      return { type: 'combined', at, other: positionOf(b), area: cellsIn(c) };
    case Event.Fired:
      return { type: 'fired', name: tables.kinds[b], at, area: cellsIn(c) };
    case Event.Blasted:
      return { type: 'blasted', name: tables.actors[a], at: positionOf(b), area: cellsIn(c) };
    case Event.Sought: {
      const [actor = null, carries = null] = [tables.actors[c], tables.kinds[d]];
      return { type: 'sought', actor, at, to: positionOf(b), carries, area: cellsIn(Plane.Reach) };
    }
    case Event.Hit:
      return { type: 'hit', hits: hitsOn(runner, a, b, c) };
    case Event.GroupHit:
      return c ? collapsed([hitOnGroup(runner, a, b)]) : { type: 'hit', hits: [hitOnGroup(runner, a, b)] };
    case Event.Swept:
      return collapsed(hitsOn(runner, a, b));
    case Event.Opening:
      return { type: 'opening' };
    case Event.Painted:
      return { type: 'painted', cells: cellsIn(a) };
    case Event.Cleared:
      return { type: 'cleared', cells: cellsIn(a), round: b, points: c * d, multiplier: d };
    case Event.Created:
      return { type: 'created', at, shape: tables.shapes[b] ?? 'litBomb' };
    case Event.Placed:
      return { type: 'placed', at, where: WHERE[b as Form] };
    case Event.Acted:
      return { type: 'acted', actor: tables.actors[a], at: positionOf(b), action: VERBS[c as Verb] };
    case Event.Landed:
      return { type: 'landed' };
    case Event.Slid:
      return { type: 'slid', from: at, to: positionOf(b) };
    case Event.Delivered:
      return { type: 'delivered', cells: memory.cellsIn(a) };
    case Event.Shuffled:
      return { type: 'shuffled' };
    case Event.Shifted:
      return { type: 'shifted' };
    case Event.Spread:
      return { type: 'spread', at, spreaders: cellsIn(b) };
    case Event.Ticked:
      return { type: 'ticked', cells: cellsIn(a) };
    case Event.Transformed:
      return { type: 'transformed', cells: cellsIn(a) };
    case Event.Finale:
      return { type: 'finale', moves: a, points: a * b };
  }
}

/** Tells a listener what happens during `play`, on the JavaScript build. */
export function watch(runner: LevelRunner, listener: (happening: Happening) => void, play: () => void): void {
  // A blast may cover holes, for the sake of their edges, but they are not shown.
  const { board } = runner.level;
  const cells = positionsOf(board).filter((at) => isCell(board, at));
  outside.recorder = (...event) => listener(decode(runner, cells, ...event));
  try {
    play();
  } finally {
    outside.recorder = null;
  }
}
