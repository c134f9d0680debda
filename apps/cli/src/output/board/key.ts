import { type Cell, type GameState, type Level, makePosition, type Piece } from '@gemfall/core';
import { colors } from '../colors.js';
import { spoken } from '../text.js';
import {
  BELT_JUMP,
  beltArrows,
  EDGE_BELOW,
  EDGE_BESIDE,
  EXIT,
  PAINT,
  rowMarks,
  SOURCE,
  SUBSCRIPTS,
  WALL_BELOW,
  WALL_BESIDE,
} from './marks.js';

const LINE_WIDTH = 80;
const HEADING = 'Key  ';

type Marks = ReadonlyMap<string, string>;

function pieceEntries(
  { rules }: Level,
  marks: Marks,
  { kind, special, countdown, blocker }: Omit<Piece, 'id'>,
): string[] {
  if (special) return [`${rules.effects[special].symbol} ${spoken(special)}`];
  if (blocker) return [`${marks.get(blocker.name)} ${spoken(blocker.name)}`];
  if (countdown !== undefined) return ['(n) countdown'];
  return kind === 'gem' ? [] : [kind === 'litBomb' ? '! lit bomb' : 'I ingredient'];
}

function cellEntries(marks: Marks, cells: readonly Cell[]): string[] {
  return [
    ...cells.flatMap(({ blocker }) => (blocker ? `${marks.get(blocker.name)} ${spoken(blocker.name)}` : [])),
    ...cells.flatMap(({ piece }) =>
      piece?.coat ? `${marks.get(piece.coat.name)} coated in ${spoken(piece.coat.name)}` : [],
    ),
    ...cells.flatMap(({ covers = [] }) => covers.map(({ name }) => `${marks.get(name)} under ${spoken(name)}`)),
    ...cells.flatMap(({ edges = {} }) =>
      Object.values(edges).map(({ name }) => `${EDGE_BESIDE}${EDGE_BELOW}${marks.get(name)} ${spoken(name)}`),
    ),
    ...(cells.some(({ jelly }) => jelly) ? [`${SUBSCRIPTS[1]} jelly layers`] : []),
    ...(cells.some(({ painted }) => painted) ? [`${PAINT} painted`] : []),
  ];
}

function flowEntries(level: Level): string[] {
  const arrows = [...new Set(beltArrows(level).values())].filter((arrow) => arrow !== BELT_JUMP);
  const jumps = level.belts.flatMap((cells) =>
    cells.map((at, index) => [makePosition(at), makePosition(cells[(index + 1) % cells.length])]),
  );
  const jumpsFrom = beltArrows(level);
  return [
    ...(level.walls.length > 0 ? [`${WALL_BESIDE}${WALL_BELOW} wall`] : []),
    ...(level.sources ? [`${SOURCE} source`] : []),
    ...(level.exits ? [`${EXIT} exit`] : []),
    ...(level.portals.length > 0 ? ['1» portal to »1'] : []),
    ...(arrows.length > 0 ? [`${arrows.join('')} belt`] : []),
    ...jumps.flatMap(([from, to]) =>
      jumpsFrom.get(from) === BELT_JUMP ? `${BELT_JUMP} belt from ${from} to ${to}` : [],
    ),
    ...level.spawners.map(({ piece, at }) => `${piece} spawns${at ? ` at ${at.map(makePosition).join(' ')}` : ''}`),
  ];
}

/** What each symbol and mark now in sight means, other than the gems' letters. */
export function drawKey(level: Level, { board, queues }: GameState): string[] {
  const cells = board.flat().filter((cell) => cell !== null);
  const pieces = [...cells.flatMap(({ piece }) => piece ?? []), ...queues.flatMap(({ next }) => next)];
  const marks = rowMarks(level);
  const entries = new Set([
    ...pieces.flatMap((piece) => pieceEntries(level, marks, piece)).sort(),
    ...cellEntries(marks, cells),
    ...flowEntries(level),
  ]);
  const lines: string[] = [];
  for (const entry of entries) {
    const joined = `${lines.at(-1)}   ${entry}`;
    if (lines.length > 0 && joined.length <= LINE_WIDTH) lines[lines.length - 1] = joined;
    else lines.push((lines.length === 0 ? HEADING : ' '.repeat(HEADING.length)) + entry);
  }
  return lines.map((line) => colors.dim(line));
}
