import { stackAt, tileIn } from '../level/drawing.js';
import { type Flow, flowOfParsed } from '../level/flow.js';
import { mapGrid } from '../level/grid.js';
import { blockersHeld, rewardsOf, thingIn, thingsOfRow } from '../level/held.js';
import type { Level } from '../level/level.js';
import type { Position } from '../level/position.js';
import { refillSourcesOf } from '../level/read-plugins.js';
import type { Thing } from '../level/thing.js';
import type { Layered, PieceParts, Tile } from '../level/tile.js';
import type { RefillSource } from '../rules/plugin.js';
import type { Rules } from '../rules/tables.js';

/** What a level can ever hold, from which each mechanic decides whether it is needed. */
export interface Plan {
  readonly level: Level;
  readonly flow: Flow;
  /** Every cell as drawn, with what lies on it from the bottom up. */
  readonly cells: readonly { readonly at: Position; readonly tile: Tile; readonly stack: readonly Layered[] }[];
  /** Whatever is drawn, queued, spawned or brought by an action. */
  readonly things: readonly Thing[];
  /** The rows that it can come to hold, in table order, with the most layers that each can have. */
  readonly blockers: readonly Layered[];
  /** Whether any of them can hold a piece up. */
  readonly hasFixed: boolean;
  /** Whether a piece can ever slide. */
  readonly hasSlides: boolean;
  /** The plugin's source that refills it. */
  readonly source: RefillSource | null;
  /** The names of the specials that can appear without a booster. */
  readonly specials: ReadonlySet<string>;
}

const specialsAmong = (things: readonly Thing[]): string[] =>
  things.flatMap((thing) => (thing as PieceParts).special ?? []);

/** These specials, and all that their actions can bring. */
export function specialsFrom(rules: Rules, names: Iterable<string>): Set<string> {
  const specials = new Set(names);
  for (const name of specials)
    for (const made of specialsAmong(thingsOfRow(rules, rules.effects[name]))) specials.add(made);
  return specials;
}

function withMostLayers(names: readonly string[], found: readonly Layered[]): Layered[] {
  const most = new Map(names.map((name) => [name, 1]));
  for (const { name, layers } of found) most.set(name, Math.max(layers, most.get(name) as number));
  return names.map((name) => ({ name, layers: most.get(name) as number }));
}

function sourceOf({ refill: { source }, plugins, width, height }: Level): RefillSource | null {
  return typeof source === 'object' ? refillSourcesOf(plugins)[source.name](source.options, { width, height }) : null;
}

export function planOf(level: Level): Plan {
  const { rules } = level;
  const cells = mapGrid(level.board, (text, at) => ({ at, tile: tileIn(level, text), stack: stackAt(level, at) }))
    .flat()
    .filter(({ tile }) => tile.kind !== 'hole');
  const names = blockersHeld(level);
  const ofLevel = [
    ...new Set(cells.map(({ tile }) => tile)),
    ...[...new Set(level.refill.queues.flat())].map((text) => tileIn(level, text)),
    ...level.spawners.map(({ piece }) => thingIn(rules, piece)),
    ...names.flatMap((name) => thingsOfRow(rules, rules.blockers[name])),
  ];
  // A booster may bring any special, so there must be room for what each can bring in turn.
  const things = [...ofLevel, ...Object.values(rules.effects).flatMap((special) => thingsOfRow(rules, special))];
  const layered = [...things, ...level.edges].flatMap((each) =>
    'blocker' in each ? { name: each.blocker, layers: each.layers } : [],
  );
  const flow = flowOfParsed(level);
  const hasFixed = names.some((name) => !['loose', 'coat'].includes(rules.blockers[name].place));
  return {
    level,
    flow,
    cells,
    things,
    blockers: withMostLayers(names, [...layered, ...cells.flatMap(({ stack }) => stack)]),
    hasFixed,
    hasSlides: flow.slides.length > 0 && (hasFixed || flow.chutes.some(({ hasSource }) => !hasSource)),
    source: sourceOf(level),
    specials: specialsFrom(rules, [...specialsAmong(ofLevel), ...rewardsOf(rules)]),
  };
}
