// What one play of a move did, as reasons.
import type { Goal, Level } from '@gemfall/core';
import type { FullKernel, SetUps, State } from '@gemfall/core/internal';
import type { Reason } from '@gemfall/core/words';

export interface Deeds {
  /** Including some with a count of 0 or less. */
  readonly reasons: readonly Reason[];
  /** Nothing that may follow can take the win away. */
  readonly wins: boolean;
}

const SHAPES: readonly (keyof SetUps)[] = ['five', 'tee', 'ell', 'four'];

export const specialName = (name: string): string => (name === 'rowLaser' || name === 'columnLaser' ? 'laser' : name);

function specialReasons(type: 'makes' | 'fires' | 'takes', specials: readonly string[]): Reason[] {
  const names = specials.map(specialName);
  return [...new Set(names)].map((special) => ({
    type,
    special,
    count: names.filter((name) => name === special).length,
  }));
}

function hitReason({ rules }: Level, blocker: string, count: number): Reason {
  if (blocker === 'jelly') return { type: 'jelly', count };
  if (count === 0 || rules.blockers[blocker].hitBy.length > 0) return { type: 'hits', blocker, count };
  // What is endless never opens, however much its opener gains.
  return rules.blockers[blocker].endless ? { type: 'hits', blocker, count: 1 } : { type: 'opens', blocker, count };
}

/** Whether a goal that is met stays so, whatever falls, enters or is made afterwards. */
function staysMet({ level, abilities: { keys } }: FullKernel, goal: Goal): boolean {
  const { blockers } = level.rules;
  if (goal.type === 'ingredients' || ('count' in goal && goal.count !== undefined)) return true;
  if (keys.has('blocker.onHit') || keys.has('blocker.onBreak') || keys.has('special.onBreak')) return false;
  switch (goal.type) {
    case 'jelly':
      return true;
    case 'break':
    case 'destroy':
      // Queues and spawners can bring more of these.
      return !['loose', 'coat'].includes(blockers[goal.blocker].place);
    case 'paint':
      // One that nothing can remove excuses the cell it is in, until it falls or goes with a group.
      return (
        level.groups.length === 0 &&
        Object.values(blockers).every(
          ({ place, hitBy, endless }) => !['loose', 'coat'].includes(place) || (hitBy.length > 0 && !endless),
        )
      );
    default:
      return false;
  }
}

/** Plays moves from one position and says what they did. */
export class Witness {
  private readonly kernel: FullKernel;
  private readonly after: State;
  private readonly goalsLeft: readonly number[];
  private readonly efforts: readonly number[];
  private readonly setUps: SetUps;

  constructor(kernel: FullKernel, position: State) {
    this.kernel = kernel;
    this.after = kernel.createState();
    this.goalsLeft = kernel.level.goals.map((_, goal) => kernel.goalLeft(position, goal));
    this.efforts = kernel.level.goals.map((_, goal) => kernel.goalEffort(position, goal));
    this.setUps = kernel.countSetUps(position);
  }

  /**
   * `from` is the position, under any guess at what is hidden. With `onlyCertain` the move stops before chance has a say.
   * Every count so far can then only grow, but the board is in mid-air, so nothing is read off it.
   */
  watch(from: State, move: number, onlyCertain: boolean): Deeds {
    const { kernel, after } = this;
    const { level } = kernel;
    const { made, fired, combo, hits, delivered, defused, painted } = kernel.playForEffects(
      from,
      move,
      after,
      onlyCertain,
    );
    const { rounds, cleared } = kernel.lastTurn;
    const isPassive = (name: string): boolean => !!level.rules.effects[name].passive;
    const reasons: Reason[] = [
      ...(combo ? [{ type: 'combo' } as const] : []),
      ...specialReasons('makes', made),
      ...specialReasons(
        'fires',
        fired.filter((name) => !isPassive(name)),
      ),
      ...specialReasons('takes', fired.filter(isPassive)),
      ...Object.entries(hits).map(([blocker, count]) => hitReason(level, blocker, count)),
      ...level.goals.flatMap((goal, index) => this.goalReasons(goal, index, onlyCertain)),
      ...(onlyCertain ? [] : this.newSetUps()),
      { type: 'delivers', count: delivered },
      { type: 'defuses', count: defused },
      { type: 'paints', count: painted },
      { type: 'cascade', count: rounds > 1 ? rounds : 0 },
      { type: 'clears', count: cleared },
    ];
    const wins = kernel.isWon(after) && (!onlyCertain || level.goals.every((goal) => staysMet(kernel, goal)));
    return { reasons, wins };
  }

  private goalReasons(goal: Goal, index: number, isInMidAir: boolean): Reason[] {
    const { kernel, after } = this;
    const gain = (): number => this.goalsLeft[index] - kernel.goalLeft(after, index);
    if (goal.type === 'collect') return [{ type: 'collects', color: goal.color, count: gain() }];
    if (goal.type === 'destroy') return [{ type: 'destroys', blocker: goal.blocker, count: gain() }];
    if (goal.type !== 'ingredients' || isInMidAir) return [];
    return [{ type: 'lowers', count: this.efforts[index] - kernel.goalEffort(after, index) }];
  }

  private newSetUps(): Reason[] {
    const { kernel, after } = this;
    if (kernel.movesLeft(after) === 0 || kernel.isWon(after) || kernel.isLost(after)) return [];
    // The shapes are counted as runs of three, on a board at rest.
    if (kernel.level.rules.minRun !== 3 || kernel.lastTurn.capped) return [];
    const has = kernel.countSetUps(after);
    return SHAPES.filter((shape) => has[shape] > this.setUps[shape]).map((shape) => ({ type: 'sets-up', shape }));
  }
}
