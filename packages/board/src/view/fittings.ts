import { flowOf, type Level, makePosition, type Position, parseThing, type Thing } from '@gemfall/core';
import { beltGate } from '../art/fittings.js';
import type { Art } from '../skin/art.js';
import { type Fitting, NEUTRAL, picture } from '../skin/pictures.js';
import type { Look } from '../skin/skin.js';
import { between } from '../stage/motions.js';

const moved = ({ row, column }: Position, way: Position, share: number): Position => ({
  row: row + way.row * share,
  column: column + way.column * share,
});
const DOWN = { row: 1, column: 0 };
const angleOf = ({ row, column }: Position): number => Math.atan2(row, column);
const wayBetween = (from: Position, to: Position): Position => moved(to, from, -1);
const isStep = ({ row, column }: Position): boolean => Math.abs(row) + Math.abs(column) === 1;

/** One cell's part of a belt: the ways in which it is entered and left, and whether it leads to a cell out of touch. */
export interface BeltCell {
  readonly at: Position;
  readonly wayIn: Position;
  readonly wayOut: Position;
  readonly jumps: boolean;
}

export function beltCells(belt: readonly Position[]): BeltCell[] {
  const ways = belt.map((at, index) => wayBetween(at, belt[(index + 1) % belt.length]));
  // A belt of two cells goes round behind the board, rather than back through itself.
  const touches = ways.map((way, index) => isStep(way) && !(belt.length === 2 && index === 1));
  return belt.map((at, index) => {
    const before = (index + belt.length - 1) % belt.length;
    const [entered, left] = [before, index].map((place) => (touches[place] ? ways[place] : undefined));
    const wayOut = left ?? entered ?? { row: 0, column: 1 };
    return { at, wayIn: entered ?? wayOut, wayOut, jumps: !left };
  });
}

function beltFittings(level: Level, art: Art): Fitting[] {
  let jumpCount = 0;
  return level.belts.map(beltCells).flatMap((cells) =>
    cells.flatMap(({ at, wayIn, wayOut, jumps }, index): Fitting[] => {
      const bend = wayIn.column * wayOut.row - wayIn.row * wayOut.column;
      // A bend to the left is the same track as one to the right, walked backwards.
      const turn = bend < 0 ? angleOf(wayOut) + Math.PI : angleOf(wayIn);
      const next = cells[(index + 1) % cells.length];
      const edges = [{ ...moved(at, wayOut, 0.5), turn: angleOf(wayOut) }];
      if (jumps) edges.push({ ...moved(next.at, next.wayIn, -0.5), turn: angleOf(next.wayIn) });
      const jump = jumps ? jumpCount++ : -1;
      const gate = jumps ? [picture(`gate ${jump}`, () => beltGate(jump))] : [];
      return [
        { ...at, turn, pictures: art.part('belt', Math.abs(bend)), isUnder: true },
        ...edges.map((edge) => ({ ...edge, pictures: [...gate, ...art.part('beltArrow')] })),
      ];
    }),
  );
}

function lookOfGift(gift: Thing): Look {
  if (!('blocker' in gift)) return { color: null, special: null, ...gift } as Look;
  const layered = { name: gift.blocker, layers: gift.layers };
  return {
    color: null,
    special: null,
    ...(gift.kind === 'coat' ? { kind: 'gem', coat: layered } : { kind: 'blocker', blocker: layered }),
  };
}

/** What each spawner gives, for every source that it watches. */
export function giftsAt({ spawners, rules }: Level, source: Position): Look[] {
  return spawners
    .filter(({ at }) => !at || at.some((cell) => makePosition(cell) === makePosition(source)))
    .flatMap(({ piece }) => parseThing(piece, rules.effects, rules.blockers) ?? [])
    .map(lookOfGift);
}

function sourceFittings(level: Level, art: Art, source: Position): Fitting[] {
  const gifts = giftsAt(level, source);
  if (gifts.length === 0) return level.sources ? [{ ...moved(source, DOWN, -0.5), pictures: art.part('source') }] : [];
  const scale = Math.min(0.66, 1 / gifts.length);
  const isInTheOpen = (level.board[source.row - 1]?.[source.column] ?? '_') === '_';
  return gifts.flatMap((gift, index) => {
    const row = source.row - (isInTheOpen ? 0.42 + scale / 2 : 0.55);
    const column = source.column + (index - (gifts.length - 1) / 2) * scale;
    return [
      { row, column, scale, pictures: art.part('spawner') },
      {
        row: row - 0.08 * scale,
        column,
        scale: scale * 0.68,
        pictures: art.piece({ ...gift, color: gift.color ?? NEUTRAL }),
      },
    ];
  });
}

export const hasExits = ({ exits, goals }: Level): boolean =>
  exits !== null || goals.some(({ type }) => type === 'ingredients');

/** A level's belts, walls, portals, exits, sources and spawners as pictures, in the order of drawing. */
export function fittingsOf(level: Level, art: Art): Fitting[] {
  const { chutes, exits } = flowOf(level);
  return [
    ...beltFittings(level, art),
    ...level.walls.map(({ from, to }) => ({
      ...between(from, to, 0.5),
      turn: from.row === to.row ? Math.PI / 2 : 0,
      pictures: art.part('wall'),
    })),
    ...level.portals.flatMap(({ from, to }, pair) => [
      { ...moved(from, DOWN, 0.47), pictures: art.part('portalIn', pair) },
      { ...moved(to, DOWN, -0.47), pictures: art.part('portalOut', pair) },
    ]),
    ...(hasExits(level) ? exits : []).map((at) => ({ ...moved(at, DOWN, 0.54), pictures: art.part('exit') })),
    ...chutes.flatMap(({ cells, hasSource }) => (hasSource ? sourceFittings(level, art, cells[0]) : [])),
  ];
}
