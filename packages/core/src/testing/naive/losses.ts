import { gainOf } from './goals.js';
import type { Reach } from './reach.js';
import { cellsOnTop, everyThing, openerOf, setLayers, type Thing, thingsIn } from './things.js';
import type { World } from './world.js';

interface Loss {
  readonly thing: Thing;
  readonly count: number;
  readonly colorsLeft?: readonly string[];
}

function lossOf(world: World, reach: Reach, thing: Thing): Loss {
  const { kind, colors } = thing;
  if (kind.place === 'edge') return { thing, count: Number(reach.breaksEdge(thing)) };
  const cells = cellsOnTop(world, thing);
  if (!colors) return { thing, count: cells.filter((square) => reach.breaks(square)).length };
  const left = [...colors];
  for (const color of new Set(cells.flatMap((square) => reach.colorsReaching(square, thing))))
    left.splice(left.indexOf(color), 1);
  const blasted = kind.hitBy.includes('blast') ? cells.filter((square) => reach.blast.has(square)) : [];
  const colorsLeft = left.slice(blasted.length);
  return { thing, count: colors.length - colorsLeft.length, colorsLeft };
}

/** What a round takes from things. It is worked out while the board is as the round began. */
export class Losses {
  /** The things that have lost layers. */
  readonly hit: Thing[] = [];
  private readonly world: World;
  private readonly reached: readonly Loss[];
  private readonly opening: readonly Thing[];
  private readonly gainedBefore: readonly number[];

  constructor(world: World, reach: Reach) {
    const onTop = everyThing(world).filter((thing) => cellsOnTop(world, thing).length > 0);
    this.world = world;
    this.reached = onTop.map((thing) => lossOf(world, reach, thing));
    this.opening = onTop.filter(openerOf);
    this.gainedBefore = this.gains;
  }

  /** To be called once the round's pieces have been cleared. */
  take(): void {
    this.takeAll(this.reached);
    const gains = this.gains;
    const opened = this.opening.map((thing, index) => ({ thing, count: gains[index] - this.gainedBefore[index] }));
    this.takeAll(opened.filter(({ thing }) => this.standsStill(thing)));
  }

  private get gains(): number[] {
    return this.opening.map((thing) => gainOf(this.world, openerOf(thing) ?? { type: '' }));
  }

  /** False for a cover that has gone with the fixed group under it. */
  private standsStill({ kind, squares }: Thing): boolean {
    return kind.place !== 'cover' || squares[0].covers.some((cover) => cover.kind === kind);
  }

  private takeAll(losses: readonly Loss[]): void {
    const { world } = this;
    const taken = losses.filter(({ count }) => count > 0);
    for (const { thing, count, colorsLeft } of taken) {
      const { name, endless } = thing.kind;
      const lost = endless ? count : Math.min(count, thing.layers);
      this.hit.push(thing);
      world.broken.push(...Array(lost).fill(name));
      if (endless) continue;
      thing.colors = colorsLeft ?? thing.colors?.slice(lost);
      setLayers(world, thing, thing.layers - lost);
      if (thing.layers === 0) world.destroyed.push(name);
    }
    for (const { thing } of taken) {
      if (thing.layers > 0 || thing.kind.place !== 'fixed') continue;
      for (const cover of thing.squares.flatMap((square) => thingsIn(world, square))) setLayers(world, cover, 0);
    }
  }
}
