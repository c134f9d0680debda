import type { Random } from '../../work/random.js';
import type { Work } from '../../work/work.js';
import { shuffled } from '../choices.js';
import type { Coloring } from './coloring.js';
import type { Placement } from './figures.js';

const STEPS_PER_SLICE = 64;
/** A search that has gone wrong early is cheaper to restart than to finish. */
const STEPS_PER_CELL = 150;

/** One bounded backtracking search: first where the wanted moves go, then every other cell's colour. */
export class ColorSearch {
  private readonly coloring: Coloring;
  private readonly random: Random;
  private readonly weights: readonly number[];
  private readonly usedSwaps = new Set<number>();
  private stepsLeft = 0;

  constructor(coloring: Coloring, weights: readonly number[], random: Random) {
    this.coloring = coloring;
    this.weights = weights;
    this.random = random;
  }

  /** `setUps` lists the possible places of each; all must be met. Up to `moveCount` of `moves` are added as they fit. */
  *run(setUps: readonly Placement[][], moves: readonly Placement[], moveCount: number): Work<never, boolean> {
    this.coloring.undoTo(0);
    this.usedSwaps.clear();
    this.renewSteps();
    if (!(yield* this.plantAll(setUps))) return false;
    if (moveCount > 0) yield* this.plantSome(moves, moveCount);
    this.renewSteps();
    return yield* this.colorRest();
  }

  private renewSteps(): void {
    this.stepsLeft = STEPS_PER_CELL * (this.coloring.blanks.length + 20);
  }

  /** Counts a step, and tells when it is time to yield. */
  private endsSlice(): boolean {
    return --this.stepsLeft % STEPS_PER_SLICE === 0;
  }

  /** The cell's colours in a random order, the heavier ones more often last, where `pop` takes them first. */
  private drawChoices(cell: number): number[] {
    const keyed = this.coloring
      .choicesFor(cell)
      .map((color) => ({ color, key: (this.random.next() / (1 - this.random.next())) * this.weights[color] }));
    return keyed.sort((a, b) => a.key - b.key).map(({ color }) => color);
  }

  private plant({ cells, swap }: Placement): boolean {
    if (this.usedSwaps.has(swap)) return false;
    const lead = cells.find((cell) => !this.coloring.isBlank(cell)) ?? cells[0];
    const isPlanted = this.drawChoices(lead).findLast((color) => this.coloring.paint(cells, color)) !== undefined;
    if (isPlanted) this.usedSwaps.add(swap);
    return isPlanted;
  }

  private *plantAll([places, ...rest]: readonly Placement[][]): Work<never, boolean> {
    if (!places) return true;
    const { mark } = this.coloring;
    for (const placement of shuffled(this.random, places)) {
      if (this.endsSlice()) yield;
      if (this.stepsLeft < 0) return false;
      if (!this.plant(placement)) continue;
      if (yield* this.plantAll(rest)) return true;
      this.coloring.undoTo(mark);
      this.usedSwaps.delete(placement.swap);
    }
    return false;
  }

  private *plantSome(places: readonly Placement[], count: number): Work<never, void> {
    let left = count;
    for (const placement of shuffled(this.random, places)) {
      if (this.endsSlice()) yield;
      if (this.plant(placement) && --left === 0) return;
    }
  }

  private *colorRest(): Work<never, boolean> {
    const { coloring } = this;
    const stack: { place: number; mark: number; untried: number[] }[] = [];
    const advance = (from: number): boolean => {
      let place = from;
      while (place < coloring.blanks.length && !coloring.isBlank(coloring.blanks[place])) place++;
      if (place === coloring.blanks.length) return false;
      stack.push({ place, mark: coloring.mark, untried: this.drawChoices(coloring.blanks[place]) });
      return true;
    };
    if (!advance(0)) return true;
    while (stack.length > 0 && this.stepsLeft > 0) {
      if (this.endsSlice()) yield;
      const { place, mark, untried } = stack[stack.length - 1];
      coloring.undoTo(mark);
      const color = untried.pop();
      if (color === undefined) stack.pop();
      else if (coloring.paint([coloring.blanks[place]], color) && !advance(place + 1)) return true;
    }
    return false;
  }
}
