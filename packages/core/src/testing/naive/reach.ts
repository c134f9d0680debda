import { blockerOf, isClearable, isEmpty, type Layers, letterOf, neighboursOf, type Square } from './board.js';
import type { World } from './world.js';

/** The cells that one round reaches, and in which ways. The board does not change while this is filled in. */
export class Reach {
  readonly blast = new Set<Square>();
  /** The colour of the match that a cell is in, and of those that it is beside. */
  readonly run = new Map<Square, string>();
  private readonly beside = new Map<Square, string[]>();
  /** Cells that are painted if they are cleared. */
  readonly wet = new Set<Square>();
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  addBeside(pieces: readonly Square[]): void {
    for (const piece of pieces) {
      for (const square of neighboursOf(this.world.board, piece))
        this.beside.set(square, [...(this.beside.get(square) ?? []), piece.text[0]]);
    }
  }

  addBlast(cells: readonly Square[], paints: boolean): void {
    for (const square of cells) {
      this.blast.add(square);
      if (paints) this.wet.add(square);
    }
  }

  isHit(square: Square): boolean {
    return this.run.has(square) || this.blast.has(square);
  }

  /** The cover or blocker of a cell that loses a layer. */
  breaks(square: Square): Layers | null {
    const top = topOf(this.world, square);
    if (!top) return null;
    const counts = (color?: string): boolean =>
      color !== undefined && (!top.kind.color || letterOf(top.kind.color) === color);
    const ways = {
      run: counts(this.run.get(square)),
      beside: this.beside.get(square)?.some(counts),
      blast: this.blast.has(square),
    };
    return top.kind.hitBy.some((way) => ways[way]) ? top : null;
  }
}

const topOf = ({ rules }: World, square: Square): Layers | null => square.cover ?? blockerOf(rules, square);

/** The name of the cover or blocker from which a blast would take a layer. */
export function brokenByBlast(world: World, square: Square): string | undefined {
  const kind = topOf(world, square)?.kind;
  return kind?.hitBy.includes('blast') ? kind.name : undefined;
}

export const blastTakesJelly = ({ rules }: World, square: Square): boolean =>
  square.jelly > 0 && (isClearable(square) || (rules.blastsHitBareJelly && isEmpty(square)));
