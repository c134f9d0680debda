import type { BlockerRow, Position } from '@gemfall/core';
import type { JSX } from 'preact';

export const SIDE = 10;

export const centreOf = ({ row, column }: Position): { x: number; y: number } => ({
  x: SIDE * (column + 0.5),
  y: SIDE * (row + 0.5),
});

interface Shapes {
  readonly name: string;
  readonly cells: readonly Position[];
}

/** One path for all of some cells, which keeps a report of many levels small. `outline` starts at each centre. */
export function Repeated({ name, cells, outline }: Shapes & { outline: string }): JSX.Element | null {
  const path = cells.map((cell) => `M${Object.values(centreOf(cell)).join(' ')}${outline}`).join('');
  return path ? <path class={name} d={path} /> : null;
}

export function Squares({ name, cells, inset }: Shapes & { inset: number }): JSX.Element {
  const side = SIDE - 2 * inset;
  return <Repeated name={name} cells={cells} outline={`m${-side / 2} ${-side / 2}h${side}v${side}h-${side}z`} />;
}

interface BlockerShapes {
  readonly row: BlockerRow;
  readonly cells: readonly Position[];
  /** The far corner of a group, whose first cell is given alone. */
  readonly to?: Position;
  /** How many covers lie over these. */
  readonly depth?: number;
}

/** A blocker's look follows from what its row says, so a level's own blockers have one too. */
export function BlockerSquares({ row, cells, to, depth = 0 }: BlockerShapes): JSX.Element {
  const { place, hitBy, spreads, stopsLasers, hides, color, opensBy, endless } = row;
  const isWrap = place === 'cover' || place === 'coat';
  const traits = [
    isWrap ? `cover ${place === 'coat' ? 'coat' : ''}`.trim() : `blocker ${place}`,
    hitBy.length === 0 && !opensBy && 'solid',
    endless && 'endless',
    (row.onHit || row.onBreak || row.onIdle) && 'acts',
    place === 'cover' && hitBy.includes('beside') && 'thin',
    spreads && 'spreads',
    stopsLasers && 'stops',
    hides && 'hides',
    color && `tinted ${color}`,
  ];
  const inset = place === 'loose' ? 2.25 : isWrap ? 1 + 0.7 * depth : 1.25;
  const name = traits.filter(Boolean).join(' ');
  if (place === 'coat') return <Repeated name={name} cells={cells} outline="m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" />;
  if (!to) return <Squares name={name} cells={cells} inset={inset} />;
  const [width, height] = [to.column - cells[0].column, to.row - cells[0].row].map(
    (more) => SIDE * (more + 1) - 2 * inset,
  );
  const corner = inset - SIDE / 2;
  return <Repeated name={name} cells={cells} outline={`m${corner} ${corner}h${width}v${height}h-${width}z`} />;
}
