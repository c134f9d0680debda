// Every blocker, cover, coat, group and edge, seen in one way: as a thing that has layers and can lose them.
import {
  blockerOf,
  everySquare,
  type Layers,
  layersOf,
  letterOf,
  type Square,
  type Squares,
  squareNamed,
  textOf,
  topOf,
} from './board.js';
import type { NaiveGoal, NaiveLevel } from './level.js';
import type { NaiveRules, NamedBlocker } from './rules.js';
import type { World } from './world.js';

export interface Thing {
  readonly kind: NamedBlocker;
  /** In reading order. An edge has the two that it parts. */
  readonly squares: readonly Square[];
  layers: number;
  /** A group's own: the colour letters that are left, and what opens it. */
  colors?: readonly string[];
  readonly opensBy?: NaiveGoal;
}

export function drawGroups(level: NaiveLevel, board: Squares, rules: NaiveRules): Thing[] {
  return (level.groups ?? []).map(({ blocker, at, layers, colors, opensBy }) => {
    const [first, last] = at.split(':').map((name) => squareNamed(board, name));
    const squares = board.slice(first.row, last.row + 1).flatMap((row) => row.slice(first.column, last.column + 1));
    return {
      kind: rules.blockers.find(({ name }) => name === blocker) as NamedBlocker,
      squares,
      layers: layers ?? colors?.length ?? squares.length,
      colors: colors?.map((color) => letterOf(color) as string),
      opensBy,
    };
  });
}

export function drawEdges(level: NaiveLevel, board: Squares, rules: NaiveRules): Thing[] {
  return (level.walls ?? []).flatMap((wall) => {
    const [cells, text] = wall.split('=');
    const ends = cells.split('-').map((name) => squareNamed(board, name));
    return text
      ? { ...(layersOf(rules, text) as Layers), squares: everySquare(board).filter((one) => ends.includes(one)) }
      : [];
  });
}

export const edgeBetween = ({ edges }: Pick<World, 'edges'>, first: Square, second: Square): Thing | undefined =>
  edges.find(({ layers, squares }) => layers > 0 && squares.includes(first) && squares.includes(second));

export const isParted = (world: Pick<World, 'flow' | 'edges'>, first: Square, second: Square): boolean =>
  world.flow.hasWall(first, second) || !!edgeBetween(world, first, second);

/** The thing to which some layers in a cell belong. */
export const thingAt = ({ groups }: World, square: Square, { kind, layers }: Layers): Thing =>
  groups.find((group) => group.layers > 0 && group.kind === kind && group.squares.includes(square)) ?? {
    kind,
    layers,
    squares: [square],
  };

export const thingsIn = (world: World, square: Square): Thing[] =>
  [blockerOf(world.rules, square), square.coat, ...square.covers].flatMap((each) =>
    each ? thingAt(world, square, each) : [],
  );

/** Those in cells come first, in reading order. */
export const everyThing = (world: World): Thing[] => [
  ...new Set(everySquare(world.board).flatMap((square) => thingsIn(world, square))),
  ...world.edges.filter(({ layers }) => layers > 0),
];

export const cellsOnTop = ({ rules }: World, { kind, squares }: Thing): Square[] =>
  squares.filter((square) => kind.place === 'edge' || topOf(rules, square)?.kind === kind);

export const openerOf = ({ opensBy, kind }: Thing): NaiveGoal | undefined => opensBy ?? kind.opensBy;

export function setLayers(world: World, thing: Thing, layers: number): void {
  const { kind, squares } = thing;
  thing.layers = layers;
  if (kind.place === 'edge' || (layers > 0 && world.groups.includes(thing))) return;
  const rest = layers > 0 ? { kind, layers } : null;
  for (const square of squares) {
    if (kind.place === 'coat') square.coat = rest;
    else if (kind.place === 'cover')
      square.covers = square.covers.flatMap((each) => (each.kind === kind ? (rest ?? []) : each));
    else square.text = rest ? textOf(rest) : '.';
  }
}
