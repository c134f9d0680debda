import type { BlockerHit } from '../kernel/display/hits.js';
import { inReadingOrder, makePosition, type Position } from '../level/position.js';
import type { FireCause } from './step.js';

const CAUSES: readonly BlockerHit['cause'][] = [undefined, 'opens', 'collapse'];

/** What a recorder keeps of a round until the step that needs it. */
export class RoundNotes {
  /** What is taken to have hit a cell that nothing else is known to have. */
  otherCause: FireCause = 'blast';
  /** Whether hits are those of `opensBy`. */
  isOpening = false;
  painted: readonly Position[] = [];
  /** What each gem that a rainbow converted has fired as, by its id. */
  readonly firedAs: Map<number, string> = new Map();
  private readonly causes = new Map<string, FireCause>();
  private hits: BlockerHit[] = [];

  /** Only the first cause of a cell counts. */
  blame(cells: readonly Position[], cause: FireCause): void {
    for (const name of cells.map(makePosition)) if (!this.causes.has(name)) this.causes.set(name, cause);
  }

  causeAt(at: Position): FireCause {
    return this.causes.get(makePosition(at)) ?? this.otherCause;
  }

  /** The two cells of a combo were not fired by being swapped. */
  blameCombo(area: readonly Position[]): void {
    for (const [name, cause] of this.causes) if (cause === 'swap') this.causes.delete(name);
    this.blame(area, 'combo');
  }

  endRound(): void {
    this.causes.clear();
    this.isOpening = false;
    this.painted = [];
  }

  noteHits(hits: readonly BlockerHit[]): void {
    for (const hit of hits) this.hits.push(this.isOpening && !hit.cause ? { ...hit, cause: 'opens' } : hit);
  }

  /** A cover may be hit and then go with its group, so they are in reading order only within a cause. */
  takeHits(): BlockerHit[] {
    const { hits } = this;
    this.hits = [];
    return hits.sort((a, b) => CAUSES.indexOf(a.cause) - CAUSES.indexOf(b.cause) || inReadingOrder(a.at, b.at));
  }
}
