// The kit counts honey, syrup and each fruit apart. Gemfall has one jelly and one ingredient, so such goals add up.
import { quote } from '../../error.js';
import { type Data, same } from '../data.js';
import { amountsFor, JELLY_ELEMENTS, layersFor, shortElement, type Tiles } from './candy-jelly.js';
import { className, classOf, KIT_COLORS } from './candy-tiles.js';
import { type GoalData, sharedOut, sum } from './shared.js';

const kitGoal = (kind: string, fields: Data = {}): Data => ({ ...fields, $type: className(kind) });
const element = (elementType: string): Data => kitGoal('CollectElementGoal', { elementType });
const block = (specialBlockType: string): Data => kitGoal('CollectSpecialBlockGoal', { specialBlockType });

/** Each of the kit's goals, less its amount, and ours. */
const GOALS: readonly (readonly [theirs: Data, ours: GoalData])[] = [
  [kitGoal('ReachScoreGoal'), { type: 'score' }],
  ...KIT_COLORS.map(
    (candyType) =>
      [kitGoal('CollectCandyGoal', { candyType }), { type: 'collect', color: candyType.toLowerCase() }] as const,
  ),
  ...JELLY_ELEMENTS.map((name) => [element(name), { type: 'jelly' }] as const),
  [element('Ice'), { type: 'break', blocker: 'lock' }],
  [block('Marshmallow'), { type: 'crates' }],
  [block('Chocolate'), { type: 'break', blocker: 'moss' }],
  ...['Cherry', 'Watermelon'].map(
    (collectableType) => [kitGoal('CollectCollectableGoal', { collectableType }), { type: 'ingredients' }] as const,
  ),
];
const ALL_CHOCOLATE = [
  kitGoal('DestroyAllChocolateGoal', { completed: false }),
  { type: 'break', blocker: 'moss' },
] as const;

const amountKey = (goal: Data): string => (classOf(goal) === 'ReachScoreGoal' ? 'score' : 'amount');

/** One of our goals, and those of the kit that it stands for. */
interface Merged {
  readonly goal: GoalData;
  readonly parts: Data[];
}

function merge(written: readonly Data[], tiles: Tiles): Merged[] {
  const merged: Merged[] = [];
  for (const [index, part] of written.entries()) {
    const fits = (theirs: Data): boolean =>
      Object.keys(theirs).every((key) => key === '$type' || theirs[key] === part[key]);
    const ours = GOALS.find(([theirs]) => classOf(theirs) === classOf(part) && fits(theirs))?.[1];
    const count = part[amountKey(part)];
    const earlier = merged.find(({ goal }) => goal.type === ours?.type && /jelly|ingredients/.test(goal.type));
    if (classOf(part) === classOf(ALL_CHOCOLATE[0])) merged.push({ goal: { ...ALL_CHOCOLATE[1] }, parts: [part] });
    else if (!ours || typeof count !== 'number')
      throw new Error(`goals[${index + 1}]: Gemfall cannot hold this ${quote(classOf(part))}`);
    else if (!earlier) merged.push({ goal: { ...ours, count }, parts: [part] });
    else {
      earlier.goal.count = sum([earlier.goal.count as number, count]);
      earlier.parts.push(part);
    }
  }
  for (const { goal, parts } of merged) if (goal.type === 'jelly') goal.count = layersFor(parts, tiles);
  return merged;
}

export const readGoals = (written: readonly Data[], tiles: Tiles): GoalData[] =>
  merge(written, tiles).map(({ goal }) => goal);

export function writeGoals(goals: readonly GoalData[], old: readonly Data[], tiles: Tiles): readonly Data[] {
  if (same(readGoals(old, tiles), goals)) return old;
  const merged = merge(old, tiles);
  const places = new Map<Data, number>();
  const written = goals.flatMap(({ count, ...kind }): Data[] => {
    if (count === undefined && same(kind, ALL_CHOCOLATE[1])) return [ALL_CHOCOLATE[0]];
    const theirs = GOALS.find(([, ours]) => same(ours, kind))?.[0];
    if (!theirs || typeof count !== 'number')
      throw new Error(`the candy-kit format cannot hold this ${kind.type} goal${theirs ? ' without a count' : ''}`);
    const key = amountKey(theirs);
    const { $type, ...fields } = theirs;
    const kept = merged.find(({ goal }) => goal.count !== undefined && same({ ...goal, count: undefined }, kind));
    if (!kept && kind.type === 'jelly')
      return amountsFor(count, tiles).map(([elementType, amount]) => ({ elementType, amount, $type }));
    const parts = kept?.parts ?? [{ ...fields, [key]: 1, $type }];
    const oldAmounts = parts.map((part) => part[key] as number);
    const amounts = count === kept?.goal.count ? oldAmounts : sharedOut(count, oldAmounts);
    const counted = parts.map((part, at) => ({ ...part, [key]: amounts[at] }));
    for (const [at, part] of parts.entries()) places.set(counted[at], old.indexOf(part));
    return counted;
  });
  const short = shortElement(written, tiles);
  if (short && !shortElement(old, tiles))
    throw new Error(
      `the candy-kit format cannot hold this jelly goal, which would ask for more ${short} than there is`,
    );
  // Parts of one goal may have had others between them.
  const placeOf = (goal: Data): number => places.get(goal) ?? old.findIndex((each) => classOf(each) === classOf(goal));
  const asBefore = [...written].sort((a, b) => placeOf(a) - placeOf(b));
  return same(readGoals(asBefore, tiles), goals) ? asBefore : written;
}
