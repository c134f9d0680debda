// Prices the graph of what each goal needs. The prices are guesses, in moves, and steer only bots, hints and inexact search.
import { Hindrance, Maker, Need, NeedPlane } from '../engine/records/need.js';
import { Setting } from '../engine/tables.js';
import type { Level } from '../level/level.js';
import { Row } from '../mechanics/blockers/record.js';
import { compileBurdens, inParts } from './burdens.js';
import { recordOfRow } from './codes.js';
import { aimOf } from './goals.js';
import type { Plan } from './plan.js';
import { type Reaction, reactionsOf } from './reactions.js';
import type { Fields, Tables } from './tables.js';
import { amountIn, hasObstacles, meanYield, type Want, type WantNode, wantsOf } from './wants.js';

/** One of each, when it is wanted for the sake of something else. A passive special is a gem that has to be matched. */
const PRICES = { collect: 0.45, break: 0.7, destroy: 0.7, defuse: 2, fire: 2.5, passive: 2 };
/** A layer in the way. What is loose may move off by itself. */
const HINDRANCE = 0.7;
const LOOSE_HINDRANCE = 0.35;
const DAM = 0.25;
const MOST_LEGACY = 100;

function priceOf(want: Want, { rules }: Level): number {
  const isPassive = want.type === 'fire' && rules.effects[want.special]?.passive;
  return PRICES[isPassive ? 'passive' : (want.type as keyof typeof PRICES)];
}

/** The layers that take a thing's place when it breaks, and theirs in turn. Infinite if there is no end to them. */
function legacyOf(reactions: readonly Reaction[], name: string, known: Map<string, number> = new Map()): number {
  if (!known.has(name)) {
    known.set(name, Number.POSITIVE_INFINITY);
    const leavings = reactions.filter(
      ({ actor, isSpecial, action }) => actor === name && !isSpecial && 'leave' in action,
    );
    const layers = leavings
      .slice(0, 1)
      .map((reaction) =>
        meanYield(reaction, (thing) =>
          'blocker' in thing ? thing.layers + legacyOf(reactions, thing.blocker, known) : 0,
        ),
      );
    known.set(name, layers[0] ?? 0);
  }
  return known.get(name) as number;
}

type NeedAt = (place: number) => number;

function hindrancesOf(
  tables: Tables,
  level: Level,
  reactions: readonly Reaction[],
  { want, hindrances, dams }: WantNode,
  needAt: NeedAt,
): Fields<Hindrance, Hindrance.Size>[] {
  const all = [
    ...hindrances.map((lot) => ({ ...lot, isDam: false })),
    ...dams.map((lot) => ({ ...lot, opener: null, isDam: true })),
  ];
  return all.flatMap(({ name, group, opener, isDam }) => {
    const { place } = level.rules.blockers[name];
    const price = isDam ? DAM : place === 'loose' ? LOOSE_HINDRANCE : HINDRANCE;
    const legacy = opener === null ? legacyOf(reactions, name) : 0;
    const row = recordOfRow(tables, name);
    // Only an edge that lies below a cell holds an ingredient up.
    const rows = place !== 'edge' ? [row] : want.type === 'ingredients' ? [row + Row.Size] : [row, row + Row.Size];
    return (Number.isFinite(legacy) ? rows : []).map((record) => ({
      [Hindrance.Row]: record,
      [Hindrance.Group]: tables.groups.find(({ index }) => index === group)?.record ?? 0,
      [Hindrance.Mask]: isDam ? NeedPlane.Above : NeedPlane.Cells,
      [Hindrance.Opener]: opener === null ? 0 : needAt(opener),
      [Hindrance.Price]: inParts(price),
      [Hindrance.Legacy]: inParts(price * Math.min(legacy, MOST_LEGACY)),
    }));
  });
}

function freshLayersOf(want: Want, { things }: Plan): number {
  if (want.type !== 'destroy') return 0;
  return Math.max(1, ...things.map((thing) => amountIn(thing, { type: 'break', blocker: want.blocker }))) - 1;
}

export function compileNeeds(tables: Tables, plan: Plan): void {
  const { level } = plan;
  const { specials } = tables.abilities;
  if (!hasObstacles(level, tables.abilities)) return;
  const reactions = reactionsOf(level).filter(({ actor, isSpecial }) => !isSpecial || specials.has(actor));
  const graphs = level.goals.map((goal) => wantsOf(level, reactions, goal));
  compileBurdens(tables, level, reactions, graphs.flat());

  // The needs come first, so that the lists after them know their addresses.
  const starts = [tables.nextRecord];
  for (const nodes of graphs) starts.push(starts[starts.length - 1] + nodes.length * Need.Size);
  const lists: Record<number, number | boolean>[] = [];
  let next = starts[graphs.length];
  const addList = (records: Record<number, number | boolean>[], size: number): [number, number] => {
    lists.push(...records);
    next += records.length * size;
    return [next - records.length * size, next];
  };
  const needs = graphs.flatMap((nodes, goal) =>
    nodes.map((node, place): Fields<Need, Need.Size> => {
      const needAt: NeedAt = (other) => starts[goal] + other * Need.Size;
      const [aim, subject] = aimOf(tables, level, node.want);
      const hindrances = addList(hindrancesOf(tables, level, reactions, node, needAt), Hindrance.Size);
      const makers = addList(
        node.makers.map(({ maker, amount }) => ({ [Maker.Need]: needAt(maker), [Maker.Yield]: inParts(amount) })),
        Maker.Size,
      );
      return {
        [Need.Aim]: aim,
        [Need.Subject]: subject,
        [Need.Price]: place === 0 ? 0 : inParts(priceOf(node.want, level)),
        [Need.FreshLayers]: freshLayersOf(node.want, plan),
        [Need.Hindrances]: hindrances[0],
        [Need.HindrancesEnd]: hindrances[1],
        [Need.Makers]: makers[0],
        [Need.MakersEnd]: makers[1],
        [Need.Asked]: 0,
        [Need.Urgency]: 0,
      };
    }),
  );
  tables.addRecord(...needs, ...lists);
  tables.set(Setting.Needs, tables.addRecord(starts));
}
