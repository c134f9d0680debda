// Upper bounds on how much of anything there can ever be: drawn, queued, spawned, grown, earned, or made by actions.
import { COLORS, type Color, type Opener, type Thing } from '@gemfall/core';
import type { Reaction } from '@gemfall/core/internal';
import { specialsNamed } from './blasts.js';
import { specialOf } from './contents.js';
import type { Routes } from './routes.js';

export const UNLIMITED: number = Number.POSITIVE_INFINITY;

/** What may happen, as far as is known so far. */
export interface Origins {
  readonly earned: ReadonlySet<string>;
  readonly grown: ReadonlySet<string>;
  readonly reactions: ReadonlySet<Reaction>;
}

export type Measure = (thing: Thing) => number;
export type Unit = 'break' | 'destroy';

export const hasColor = (thing: Thing, color: Color): boolean => 'color' in thing && thing.color === color;

/** Counts a row's layers, or its things. */
const measureOf =
  (unit: Unit, name: string): Measure =>
  (thing) =>
    'blocker' in thing && thing.blocker === name ? (unit === 'break' ? thing.layers : 1) : 0;

export class Supply {
  private readonly routes: Routes;
  private readonly origins: Origins;
  private readonly known = new Map<string, number>();

  constructor(routes: Routes, origins: Origins) {
    this.routes = routes;
    this.origins = origins;
  }

  /** To be called when the origins have grown. */
  forget(): void {
    this.known.clear();
  }

  /** The most that queues and spawners can bring, by the inlets that pass the test. */
  entering(measure: Measure, isUseful: (inlet: number) => boolean = () => true): number {
    const useful = this.routes.inlets.filter(({ cell }) => isUseful(cell));
    let most = 0;
    for (const thing of useful.flatMap(({ queue }) => queue)) most += measure(thing);
    for (const { piece, total } of new Set(useful.flatMap(({ spawners }) => spawners))) {
      const each = measure(this.routes.map.parse(piece));
      if (each > 0) most += each * (total ?? UNLIMITED);
    }
    return most;
  }

  /** The most that actions can bring. */
  made(measure: (thing: Thing, reaction: Reaction) => number): number {
    let most = 0;
    for (const reaction of this.origins.reactions) {
      const each = Math.max(0, ...reaction.things.map((thing) => measure(thing, reaction)));
      if (each > 0) most += each * reaction.most * this.timesOf(reaction);
    }
    return most;
  }

  /** The most of a row that can come to the board after the opening. */
  arriving(unit: Unit, name: string): number {
    const measure = measureOf(unit, name);
    return this.origins.grown.has(name) ? UNLIMITED : this.entering(measure) + this.made(measure);
  }

  /** With `isFed` false, no gem of the refill can reach the board. */
  ofColor(color: Color, isFed = true): number {
    return this.remember(`color ${color} ${isFed}`, () => {
      const { colors, refill } = this.routes.map.level;
      const isDrawn = colors[COLORS.indexOf(color)] > 0;
      if (isFed && (typeof refill.source === 'object' || (refill.source === 'random' && isDrawn))) return UNLIMITED;
      // A `?` that is spawned or put keeps the colour of a gem that is counted already.
      const brings = (thing: Thing, { action }: Reaction): number =>
        Number(hasColor(thing, color) || (thing.kind === 'random' && 'leave' in action));
      const entering = this.entering((thing) => Number(hasColor(thing, color)));
      return this.cellsOfColor(color).length + entering + this.made(brings);
    });
  }

  /** The cells that start with a gem of a colour, or may. */
  cellsOfColor(color: Color): number[] {
    const { level, cells, tiles } = this.routes.map;
    const isDealt = level.colors[COLORS.indexOf(color)] > 0 || level.reserveColors?.includes(color);
    return cells.filter((cell) => hasColor(tiles[cell], color) || (isDealt && tiles[cell].kind === 'random'));
  }

  /** The most that could count towards a goal of this kind, if all of it were in reach. */
  mostFor(goal: Opener): number {
    return this.remember(Object.values(goal).join(' '), () => {
      const { map } = this.routes;
      switch (goal.type) {
        case 'collect':
          // A special left by a match keeps its colour, and is collected too.
          return this.ofColor(goal.color) > 0 && this.origins.earned.size > 0 ? UNLIMITED : this.ofColor(goal.color);
        case 'defuse':
          return this.pieces((thing) => 'countdown' in thing);
        case 'fire': {
          const names = specialsNamed(goal.special, map.level.rules);
          if (names.some((name) => this.origins.earned.has(name))) return UNLIMITED;
          return this.pieces((thing) => names.includes(specialOf(thing) ?? ''));
        }
        default: {
          if (map.level.rules.blockers[goal.blocker].endless) return goal.type === 'break' ? UNLIMITED : 0;
          const drawn = map.drawnAs(goal.blocker).map(({ layers }) => (goal.type === 'break' ? layers : 1));
          return drawn.reduce((sum, each) => sum + each, this.arriving(goal.type, goal.blocker));
        }
      }
    });
  }

  private pieces(passes: (thing: Thing) => boolean): number {
    const measure: Measure = (thing) => Number(passes(thing));
    return this.routes.map.tiles.filter(passes).length + this.entering(measure) + this.made(measure);
  }

  private timesOf({ actor, isSpecial, trigger }: Reaction): number {
    if (trigger === 'onIdle') return UNLIMITED;
    if (!isSpecial) return this.mostFor({ type: trigger === 'onHit' ? 'break' : 'destroy', blocker: actor });
    return this.mostFor({ type: 'fire', special: actor }) * (this.routes.map.level.rules.doubleBombs ? 2 : 1);
  }

  /** A bound that is asked for while it is being worked out belongs to something that makes itself. */
  private remember(key: string, workOut: () => number): number {
    if (!this.known.has(key)) this.known.set(key, UNLIMITED).set(key, workOut());
    return this.known.get(key) as number;
  }
}
