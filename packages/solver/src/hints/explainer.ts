import type { Position } from '@gemfall/core';
import { type FullView, reactionsOf, type Want, wantsOf } from '@gemfall/core/internal';
import type { Reason } from '@gemfall/core/words';
import { describeReasons } from '@gemfall/core/words';
import { effortOfMove } from '../work/pacer.js';
import type { Random } from '../work/random.js';
import type { Work } from '../work/work.js';
import { specialName, Witness } from './deeds.js';
import { nameOfMove } from './named-moves.js';

/** A reason is likely if it holds in all but a few of the samples. */
const SAMPLES = 24;
const MISSES = 3;
/** A move that takes longer than this to sample, about two milliseconds, gets facts alone. */
const MOST_EFFORT = 20_000;

/** Most telling first. */
const ORDER: readonly (Reason['type'] | 'for a goal')[] = [
  ...(['wins', 'combo', 'makes', 'delivers', 'defuses', 'collects', 'lowers', 'jelly', 'paints'] as const),
  ...(['destroys', 'for a goal', 'fires', 'opens', 'takes', 'hits', 'sets-up', 'cascade', 'clears'] as const),
];

const countOf = (reason: Reason): number => ('count' in reason ? reason.count : 1);
const keyOf = (reason: Reason): string => Object.values({ ...reason, count: 0 }).join();

/** The reasons that say something, one of each kind. */
function byKind(reasons: readonly Reason[]): Map<string, Reason> {
  const telling = reasons.filter((reason) => countOf(reason) > 0).sort((a, b) => countOf(a) - countOf(b));
  return new Map(telling.map((reason) => [keyOf(reason), reason]));
}

/** A move with what it does, as far as a player can tell. */
export interface ExplainedMove {
  readonly move: string;
  /** The cell of `move` whose piece it is for, such as the gem that matches. The other piece is only pushed aside. */
  readonly mover: Position;
  /** Such as "makes a bomb, clears 3 jelly". */
  readonly reason: string;
  readonly reasons: readonly Reason[];
}

/** What the goals that are still open need, and what that needs in turn. */
function openWants({ kernel, state }: FullView): Want[] {
  const { level } = kernel;
  const reactions = reactionsOf(level);
  const open = level.goals.filter((_, goal) => kernel.goalLeft(state, goal) > 0);
  return open.flatMap((goal) => wantsOf(level, reactions, goal).map(({ want }) => want));
}

function serves(reason: Reason, want: Want): boolean {
  if (reason.type === 'hits' || reason.type === 'opens') return 'blocker' in want && want.blocker === reason.blocker;
  const isFiring = reason.type === 'fires' || reason.type === 'takes';
  return isFiring && want.type === 'fire' && specialName(want.special) === reason.special;
}

/** Explains the moves of one position. */
export class Explainer {
  private readonly view: FullView;
  private readonly witness: Witness;
  private readonly wants: readonly Want[];
  private readonly firstSeed: number;
  private readonly deadline: number;
  private isFirst = true;

  /** Past the deadline, every move but the first gets facts alone. */
  constructor(view: FullView, random: Random, deadline: number = Number.POSITIVE_INFINITY) {
    this.deadline = deadline;
    this.view = view;
    this.witness = new Witness(view.kernel, view.state);
    this.wants = openWants(view);
    this.firstSeed = random.word();
  }

  *explain(move: number, winIn: number | null): Work<never, ExplainedMove> {
    const { view } = this;
    const reasons = yield* this.reasonsFor(move, winIn);
    const reason = describeReasons(reasons) || 'moves a piece into place';
    return { move: nameOfMove(view, move), mover: view.kernel.moverOf(view.state, move), reason, reasons };
  }

  /** Most telling first. `winIn` is the length of a proved win. */
  *reasonsFor(move: number, winIn: number | null): Work<never, Reason[]> {
    const { state, hidden } = this.view;
    const certain = this.witness.watch(state, move, Boolean(hidden));
    const facts = byKind(certain.reasons);
    const likely = hidden ? yield* this.likelyReasons(move) : [];
    this.isFirst = false;
    const moves = certain.wins ? 1 : winIn;
    const reasons: Reason[] = [
      ...(moves === null ? [] : [{ type: 'wins', moves } as const]),
      ...facts.values(),
      ...likely.filter((reason) => !facts.has(keyOf(reason))).map((reason): Reason => ({ ...reason, likely: true })),
    ];
    const firstOf = (type: Reason['type']): Reason | undefined => reasons.find((reason) => reason.type === type);
    const isRedundant = (reason: Reason): boolean => {
      if (reason.type === 'sets-up') return reason !== firstOf('sets-up');
      if (reason.type === 'lowers') return !!firstOf('delivers');
      return reason.type === 'hits' && facts.has(keyOf({ ...reason, type: 'destroys' }));
    };
    return reasons.filter((reason) => !isRedundant(reason)).sort((a, b) => this.placeOf(a) - this.placeOf(b));
  }

  /** These samples are not the planner's, which would flatter the move that they picked. */
  private *likelyReasons(move: number): Work<never, Reason[]> {
    const { view } = this;
    const guess = view.kernel.createState();
    const seen = new Map<string, Reason[]>();
    for (let sample = 0, effort = 0; sample < SAMPLES; sample++) {
      if (effort > MOST_EFFORT || (!this.isFirst && performance.now() > this.deadline)) return [];
      view.sample(view.state, this.firstSeed + sample, guess);
      const { reasons } = this.witness.watch(guess, move, false);
      effort += effortOfMove(view.kernel);
      for (const [key, reason] of byKind(reasons)) seen.set(key, [...(seen.get(key) ?? []), reason]);
    }
    yield;
    return [...seen.values()].flatMap((all) => all.sort((a, b) => countOf(b) - countOf(a))[SAMPLES - MISSES - 1] ?? []);
  }

  private placeOf(reason: Reason): number {
    return ORDER.indexOf(this.wants.some((want) => serves(reason, want)) ? 'for a goal' : reason.type);
  }
}
