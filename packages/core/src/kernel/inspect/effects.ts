import type { Machine } from '../machine.js';
import { playMove } from '../play/turn.js';
import type { Recorder } from '../recorder.js';

/** What a move does to specials and blockers, for explaining it. */
export interface MoveEffects {
  /** The specials it makes and fires, by name. */
  readonly made: string[];
  readonly fired: string[];
  readonly combo: boolean;
  readonly hits: Record<'crate' | 'lock' | 'jelly', number>;
  readonly delivered: number;
}

export function playForEffects(m: Machine, from: Int32Array, move: number, into: Int32Array): MoveEffects {
  const effects = {
    made: [] as string[],
    fired: [] as string[],
    combo: false,
    hits: { crate: 0, lock: 0, jelly: 0 },
    delivered: 0,
  };
  const ignore = (): void => undefined;
  const recorder: Recorder = {
    ...{
      swapped: ignore,
      matched: ignore,
      cleared: ignore,
      fell: ignore,
      spawned: ignore,
      landed: ignore,
      slid: ignore,
      shuffled: ignore,
    },
    combined() {
      effects.combo = true;
    },
    fired(_at, special) {
      effects.fired.push(special);
    },
    hit(blocker, cells) {
      effects.hits[blocker] += cells.length;
    },
    created(_at, tile) {
      if (tile.kind === 'special') effects.made.push(tile.special);
    },
    delivered(cells) {
      effects.delivered += cells.length;
    },
  };
  playMove(m, from, move, into, recorder);
  return effects;
}
