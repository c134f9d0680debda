import { isClearable, isEmpty, letterOf, neighboursOf, type Square, topOf } from './board.js';
import { type Thing, thingAt } from './things.js';
import type { World } from './world.js';

/** The cells that one round reaches, and in which ways. The board does not change while this is filled in. */
export class Reach {
  readonly blast = new Set<Square>();
  /** The colour of the match that a cell is in, and of those that it is beside. */
  readonly run = new Map<Square, string>();
  private readonly beside = new Map<Square, string[]>();
  /** The pieces that reach what is beside them. */
  private readonly reaching = new Set<Square>();
  /** Cells that are painted if they are cleared. */
  readonly wet = new Set<Square>();
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  addBeside(pieces: readonly Square[]): void {
    for (const piece of pieces) {
      this.reaching.add(piece);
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

  /** The colours in which matches reach a thing at one of its cells, and that count for it. */
  colorsReaching(square: Square, thing: Thing): string[] {
    const { hitBy } = thing.kind;
    const colors = [
      hitBy.includes('run') ? this.run.get(square) : [],
      hitBy.includes('beside') ? this.beside.get(square) : [],
    ];
    return colors.flatMap((some) => some ?? []).filter((color) => counts(thing, color));
  }

  /** Whether the top thing of a cell is reached in one of its ways. */
  breaks(square: Square): boolean {
    const top = topOf(this.world.rules, square);
    if (!top) return false;
    return this.isBlasted(square, top.kind) || this.colorsReaching(square, thingAt(this.world, square, top)).length > 0;
  }

  breaksEdge(edge: Thing): boolean {
    const isBeside = (square: Square): boolean =>
      edge.kind.hitBy.includes('beside') && this.reaching.has(square) && counts(edge, square.text[0]);
    return edge.squares.some((square) => isBeside(square) || this.isBlasted(square, edge.kind));
  }

  private isBlasted(square: Square, { hitBy }: Thing['kind']): boolean {
    return hitBy.includes('blast') && this.blast.has(square);
  }
}

const counts = ({ kind, colors }: Thing, color: string): boolean =>
  (!kind.color || letterOf(kind.color) === color) && (colors?.includes(color) ?? true);

/** The name of the cover or blocker from which a blast would take a layer. */
export function brokenByBlast(world: World, square: Square): string | undefined {
  const kind = topOf(world.rules, square)?.kind;
  return kind?.hitBy.includes('blast') ? kind.name : undefined;
}

export const blastTakesJelly = ({ rules }: World, square: Square): boolean =>
  square.jelly > 0 && (isClearable(square) || (rules.blastsHitBareJelly && isEmpty(square)));
