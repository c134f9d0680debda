import { coverAt, tileIn } from '../level/drawing.js';
import { type Flow, flowOfParsed } from '../level/flow.js';
import { mapGrid } from '../level/grid.js';
import type { Level } from '../level/level.js';
import type { Position } from '../level/position.js';
import { refillSourcesOf } from '../level/read-plugins.js';
import type { Layered, PieceParts, Tile } from '../level/tile.js';
import type { RefillSource } from '../rules/plugin.js';

/** What a level can ever hold, from which each mechanic decides whether it is needed. */
export interface Plan {
  readonly level: Level;
  readonly flow: Flow;
  /** Every cell as drawn. */
  readonly cells: readonly { readonly at: Position; readonly tile: Tile; readonly cover: Layered | null }[];
  /** Whatever is drawn, queued or spawned. */
  readonly tiles: readonly Tile[];
  /** The blockers and covers among those, and one layer of each that can grow or that a goal names. */
  readonly blockers: readonly Layered[];
  /** Whether any of them stays where it is. */
  readonly hasFixed: boolean;
  /** Whether a piece can ever slide. */
  readonly hasSlides: boolean;
  /** The plugin's source that refills it. */
  readonly source: RefillSource | null;
  /** The names of the specials among those, and of those that can be earned. */
  readonly specials: ReadonlySet<string>;
}

function blockersOf({ rules, goals }: Level, found: (Layered | null)[]): Layered[] {
  const named = goals.map((goal) => (goal.type === 'break' ? goal.blocker : null));
  const blockers = [...found, ...named.map((name) => name && { name, layers: 1 })].filter((blocker) => !!blocker);
  const names = new Set(blockers.map(({ name }) => name));
  for (const name of names) names.add(rules.blockers[name].spreads ?? name);
  return [...blockers, ...[...names].map((name) => ({ name, layers: 1 }))];
}

function sourceOf({ refill: { source }, plugins, width, height }: Level): RefillSource | null {
  return typeof source === 'object' ? refillSourcesOf(plugins)[source.name](source.options, { width, height }) : null;
}

export function planOf(level: Level): Plan {
  const { rules } = level;
  const cells = mapGrid(level.board, (text, at) => ({ at, tile: tileIn(level, text), cover: coverAt(level, at) }))
    .flat()
    .filter(({ tile }) => tile.kind !== 'hole');
  const supplied = new Set([...level.refill.queues.flat(), ...level.spawners.map(({ piece }) => piece)]);
  const tiles = [...cells.map(({ tile }) => tile), ...[...supplied].map((text) => tileIn(level, text))];
  const rewards = rules.specials ? Object.values(rules.shapes).map(({ reward }) => reward) : [];
  const specials = [...tiles.map((tile) => (tile as PieceParts).special), ...rewards];
  const drawn = tiles.map((tile) => (tile.kind === 'blocker' ? { name: tile.blocker, layers: tile.layers } : null));
  const blockers = blockersOf(level, [...drawn, ...cells.map(({ cover }) => cover)]);
  const flow = flowOfParsed(level);
  const hasFixed = blockers.some(({ name }) => rules.blockers[name].place !== 'loose');
  return {
    level,
    flow,
    cells,
    tiles,
    blockers,
    hasFixed,
    hasSlides: flow.slides.length > 0 && (hasFixed || flow.chutes.some(({ hasSource }) => !hasSource)),
    source: sourceOf(level),
    specials: new Set(
      specials.flatMap((name) =>
        !name ? [] : Object.hasOwn(rules.effects, name) ? name : ['rowLaser', 'columnLaser'],
      ),
    ),
  };
}
