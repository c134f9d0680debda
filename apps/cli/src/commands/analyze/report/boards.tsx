import { type Grid, type Level, makePosition, type Position, type Tile, tilesOf } from '@gemfall/core';
import type { JSX } from 'preact';
import { markOf, rowMarks } from '../../../output/board/marks.js';
import { FlowMarks } from './flow-marks.js';
import { CoverMarks, EdgeMarks, GroupMarks, isGrouped } from './obstacle-marks.js';
import { BlockerSquares, centreOf, Repeated, SIDE, Squares } from './shapes.js';

interface DrawnCell extends Position {
  readonly text: string;
  readonly tile: Tile;
}

function cellsOf(level: Level): DrawnCell[] {
  const cells = tilesOf(level).flatMap((tiles, row) =>
    tiles.map((tile, column) => ({ row, column, tile, text: level.board[row][column] })),
  );
  return cells.filter(({ tile }) => tile.kind !== 'hole');
}

function tintOf({ tile, text }: DrawnCell): string {
  if (tile.kind === 'random' && text !== '?') return 'dealt';
  return ('color' in tile && tile.color) || tile.kind;
}

function Frame({
  level,
  label,
  children,
}: {
  level: Level;
  label: string;
  children: JSX.Element[] | JSX.Element;
}): JSX.Element {
  return (
    <svg class="board" viewBox={`0 0 ${SIDE * level.width} ${SIDE * level.height}`} role="img" aria-label={label}>
      <Squares name="cell" cells={cellsOf(level)} inset={0.25} />
      {children}
    </svg>
  );
}

export function BoardPicture({ level }: { level: Level }): JSX.Element {
  const cells = cellsOf(level);
  const filled = cells.filter((cell) =>
    cell.tile.kind === 'blocker' ? !isGrouped(level, cell.tile.blocker, cell) : cell.tile.kind !== 'empty',
  );
  const pieces = filled.filter(({ tile }) => tile.kind !== 'blocker');
  const under = (layer: Level['jelly'], least: number): DrawnCell[] =>
    cells.filter(({ row, column }) => (layer?.[row][column] ?? 0) >= least);
  const marks = rowMarks(level);
  const textOf = ({ tile, text }: DrawnCell): string =>
    tile.kind === 'blocker' ? markOf(marks, { name: tile.blocker, layers: tile.layers }) : text;
  return (
    <Frame level={level} label={`The board: ${level.board.map((texts) => texts.join(' ')).join(' / ')}`}>
      <g>
        <Squares name="paint" cells={under(level.paint, 1)} inset={0.25} />
        <Squares name="jelly" cells={under(level.jelly, 1)} inset={0.25} />
        <Squares name="jelly" cells={under(level.jelly, 2)} inset={0.25} />
        {[...marks.keys()].map((name) => (
          <BlockerSquares
            row={level.rules.blockers[name]}
            cells={filled.filter(({ tile }) => tile.kind === 'blocker' && tile.blocker === name)}
          />
        ))}
        <GroupMarks level={level} place="fixed" />
        {[...new Set(pieces.map(tintOf))].map((tint) => (
          <Repeated name={`piece ${tint}`} cells={pieces.filter((cell) => tintOf(cell) === tint)} outline="h0" />
        ))}
        <CoverMarks level={level} />
        {filled
          .filter(({ text }) => text !== '?')
          .map((cell) => (
            <text class={textOf(cell).length > 2 ? 'long' : undefined} {...centreOf(cell)}>
              {textOf(cell)}
            </text>
          ))}
        <GroupMarks level={level} place="cover" />
        <EdgeMarks {...level} />
        <FlowMarks {...level} />
      </g>
    </Frame>
  );
}

const HEAT_STEPS = 10;

export function HeatMap({ level, heat, what }: { level: Level; heat: Grid<number>; what: string }): JSX.Element {
  const cells = cellsOf(level);
  const countAt = ({ row, column }: DrawnCell): number => heat[row][column];
  const busiest = cells.toSorted((a, b) => countAt(b) - countAt(a))[0];
  const stepOf = (cell: DrawnCell): number => Math.ceil((HEAT_STEPS * countAt(cell)) / Math.max(1, countAt(busiest)));
  const label =
    busiest && countAt(busiest) > 0
      ? `${what} by cell; most are at ${makePosition(busiest)}`
      : `No ${what.toLowerCase()}`;
  return (
    <Frame level={level} label={label}>
      {[...new Set(cells.map(stepOf))].map((step) => (
        <g opacity={step / HEAT_STEPS}>
          <Squares name="heat" cells={cells.filter((cell) => stepOf(cell) === step)} inset={0.25} />
        </g>
      ))}
    </Frame>
  );
}
