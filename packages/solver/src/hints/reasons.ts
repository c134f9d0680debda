import type { Color } from '@gemfall/core';
import type { OpenView, SetUps, State } from '@gemfall/core/kernel';

/** One thing a move does, going only by the pieces in sight. Later releases may add types. */
export type Reason =
  | { readonly type: 'wins'; readonly moves: number }
  | { readonly type: 'combo' }
  | { readonly type: 'makes' | 'fires'; readonly special: string; readonly count: number }
  | { readonly type: 'collects'; readonly color: Color; readonly count: number }
  | {
      readonly type: 'jelly' | 'crates' | 'locks' | 'delivers' | 'lowers' | 'cascade' | 'clears';
      readonly count: number;
    }
  | { readonly type: 'sets-up'; readonly shape: keyof SetUps };

const MAX_PHRASES = 3;
const SPECIAL_NAMES: Record<string, string> = { rowLaser: 'laser', columnLaser: 'laser' };
const SET_UP_NAMES = { five: 'a run of 5', tee: 'a T', ell: 'an L', four: 'a run of 4' };

const counted = (count: number, noun: string): string =>
  count === 1 ? `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}` : `${count} ${noun}s`;

function phraseOf(reason: Reason): string {
  switch (reason.type) {
    case 'wins':
      return reason.moves === 1 ? 'wins the level' : `wins in ${reason.moves} moves`;
    case 'combo':
      return 'sets off a combo';
    case 'makes':
    case 'fires':
      return `${reason.type} ${counted(reason.count, reason.special)}`;
    case 'collects':
      return `collects ${reason.count} ${reason.color}`;
    case 'jelly':
      return `clears ${reason.count} jelly`;
    case 'crates':
      return `hits ${counted(reason.count, 'crate')}`;
    case 'locks':
      return `opens ${counted(reason.count, 'lock')}`;
    case 'delivers':
      return `delivers ${counted(reason.count, 'ingredient')}`;
    case 'lowers':
      return 'brings an ingredient lower';
    case 'cascade':
      return `cascades for ${reason.count} rounds`;
    case 'sets-up':
      return `sets up ${SET_UP_NAMES[reason.shape]}`;
    case 'clears':
      return `clears ${counted(reason.count, 'gem')}`;
  }
}

export function describeReasons(reasons: readonly Reason[]): string {
  return reasons.slice(0, MAX_PHRASES).map(phraseOf).join(', ') || 'moves a piece into place';
}

function specialReasons(type: 'makes' | 'fires', specials: readonly string[]): Reason[] {
  const names = specials.map((special) => SPECIAL_NAMES[special] ?? special);
  return [...new Set(names)].map((special) => ({
    type,
    special,
    count: names.filter((name) => name === special).length,
  }));
}

function goalReasons({ kernel }: OpenView, before: State, after: State, delivered: number): Reason[] {
  return kernel.level.goals.flatMap((goal, index): Reason[] => {
    if (goal.type === 'collect')
      return [
        { type: 'collects', color: goal.color, count: kernel.goalLeft(before, index) - kernel.goalLeft(after, index) },
      ];
    if (goal.type !== 'ingredients' || delivered > 0) return [];
    return [{ type: 'lowers', count: kernel.goalEffort(before, index) - kernel.goalEffort(after, index) }];
  });
}

function newSetUp({ kernel }: OpenView, before: State, after: State): Reason[] {
  if (kernel.movesLeft(after) === 0 || kernel.isWon(after)) return [];
  const [had, has] = [before, after].map((state) => kernel.countSetUps(state));
  const shape = (Object.keys(SET_UP_NAMES) as (keyof SetUps)[]).find((name) => has[name] > had[name]);
  return shape ? [{ type: 'sets-up', shape }] : [];
}

/** What a move does before any hidden piece enters, most telling first. `winIn` is the length of a known win. */
export function reasonsFor(view: OpenView, move: number, winIn: number | null): Reason[] {
  const { kernel } = view;
  const before = kernel.createState();
  const after = kernel.createState();
  view.withoutChance(view.state, before);
  const { made, fired, combo, hits, delivered } = kernel.playForEffects(before, move, after);
  const { rounds, cleared } = kernel.lastTurn;
  const reasons: Reason[] = [
    ...(winIn === null ? [] : [{ type: 'wins', moves: winIn } as const]),
    ...(combo ? [{ type: 'combo' } as const] : []),
    ...specialReasons('makes', made),
    { type: 'delivers', count: delivered },
    ...goalReasons(view, before, after, delivered),
    { type: 'jelly', count: hits.jelly },
    { type: 'crates', count: hits.crate },
    ...specialReasons('fires', fired),
    { type: 'locks', count: hits.lock },
    ...newSetUp(view, before, after),
    { type: 'cascade', count: rounds > 1 ? rounds : 0 },
    { type: 'clears', count: cleared },
  ];
  return reasons.filter((reason) => !('count' in reason) || reason.count > 0);
}
