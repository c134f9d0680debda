import { Tally } from '../../engine/scratch.js';
import type { LevelRunner } from '../level-runner.js';

/** What a move does to specials and blockers, for explaining it. */
export interface MoveEffects {
  /** The specials it makes and fires, by name. */
  readonly made: string[];
  readonly fired: string[];
  readonly combo: boolean;
  /** Layers taken, of jelly and of each blocker that the level holds. */
  readonly hits: Record<string, number>;
  readonly delivered: number;
  readonly defused: number;
  readonly painted: number;
}

/** What `play` does to the state that a runner has loaded. */
export function effectsOf({ tables, memory: { heap } }: LevelRunner, play: () => void): MoveEffects {
  heap.fill(0, Tally.Combos, Tally.End);
  play();
  const specials = (first: number): string[] =>
    tables.kinds.flatMap((name, kind) => Array(heap[first + kind]).fill(name));
  const layers = tables.rows.map(({ name }, row) => [name, heap[Tally.Layers + row]]);
  return {
    made: specials(Tally.Made),
    fired: specials(Tally.Fired),
    combo: heap[Tally.Combos] > 0,
    hits: { jelly: heap[Tally.Jelly], ...Object.fromEntries(layers) },
    delivered: heap[Tally.Delivered],
    defused: heap[Tally.Defused],
    painted: heap[Tally.Painted],
  };
}
