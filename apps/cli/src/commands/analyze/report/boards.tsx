import { type Level, makePosition, parseTile, type Tile } from '@gemfall/core';
import type { JSX } from 'preact';

interface DrawnCell {
  readonly row: number;
  readonly column: number;
  readonly text: string;
  readonly tile: Tile;
}

const SIDE = 10;

function cellsOf({ board, rules }: Level): DrawnCell[] {
  const cells = board.flatMap((texts, row) =>
    texts.map((text, column) => ({ row, column, text, tile: parseTile(text, rules.effects) as Tile })),
  );
  return cells.filter(({ tile }) => tile.kind !== 'hole');
}

/** One path for all of some cells, which keeps a report of many levels small. */
function Squares({ name, cells, inset }: { name: string; cells: DrawnCell[]; inset: number }): JSX.Element | null {
  const side = SIDE - 2 * inset;
  const square = ({ row, column }: DrawnCell): string =>
    `M${SIDE * column + inset} ${SIDE * row + inset}h${side}v${side}h-${side}z`;
  return cells.length > 0 ? <path class={name} d={cells.map(square).join('')} /> : null;
}

const centreOf = ({ row, column }: DrawnCell): { x: number; y: number } => ({
  x: SIDE * (column + 0.5),
  y: SIDE * (row + 0.5),
});

function paintOf({ tile }: DrawnCell): string {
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
  const ofKind = (...kinds: Tile['kind'][]): DrawnCell[] => cells.filter(({ tile }) => kinds.includes(tile.kind));
  const under = (layer: Level['jelly'], least: number): DrawnCell[] =>
    cells.filter(({ row, column }) => (layer?.[row][column] ?? 0) >= least);
  const pieces = ofKind('gem', 'special', 'ingredient', 'random');
  const discs = (paint: string): string =>
    pieces
      .filter((cell) => paintOf(cell) === paint)
      .map((cell) => `M${Object.values(centreOf(cell)).join(' ')}h0`)
      .join('');
  return (
    <Frame level={level} label={`The board: ${level.board.map((texts) => texts.join(' ')).join(' / ')}`}>
      <g>
        <Squares name="jelly" cells={under(level.jelly, 1)} inset={0.25} />
        <Squares name="jelly" cells={under(level.jelly, 2)} inset={0.25} />
        <Squares name="crate" cells={ofKind('crate')} inset={1.25} />
        <Squares name="stone" cells={ofKind('stone')} inset={1.25} />
        {[...new Set(pieces.map(paintOf))].map((paint) => (
          <path class={`piece ${paint}`} d={discs(paint)} />
        ))}
        <Squares name="lock" cells={under(level.locks, 1)} inset={1} />
        {ofKind('gem', 'special', 'ingredient', 'crate', 'stone').map((cell) => (
          <text {...centreOf(cell)}>{cell.text}</text>
        ))}
      </g>
    </Frame>
  );
}

const HEAT_STEPS = 10;

export function HeatMap({ level, heat }: { level: Level; heat: readonly (readonly number[])[] }): JSX.Element {
  const cells = cellsOf(level);
  const swapsAt = ({ row, column }: DrawnCell): number => heat[row][column];
  const busiest = cells.toSorted((a, b) => swapsAt(b) - swapsAt(a))[0];
  const stepOf = (cell: DrawnCell): number => Math.ceil((HEAT_STEPS * swapsAt(cell)) / Math.max(1, swapsAt(busiest)));
  const label =
    busiest && swapsAt(busiest) > 0 ? `Swaps by cell; most are at ${makePosition(busiest)}` : 'No swap was played';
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
