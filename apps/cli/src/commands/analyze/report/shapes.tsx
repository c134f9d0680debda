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

/** A blocker's look follows from what its row says, so a level's own blockers have one too. */
export function BlockerSquares({ row, cells }: { row: BlockerRow; cells: readonly Position[] }): JSX.Element {
  const { place, hitBy, spreads, stopsLasers, hides, color } = row;
  const traits = [
    place === 'cover' ? 'cover' : `blocker ${place}`,
    hitBy.length === 0 && 'solid',
    place === 'cover' && hitBy.includes('beside') && 'thin',
    spreads && 'spreads',
    stopsLasers && 'stops',
    hides && 'hides',
    color && `tinted ${color}`,
  ];
  const inset = { cover: 1, fixed: 1.25, loose: 2.25 }[place];
  return <Squares name={traits.filter(Boolean).join(' ')} cells={cells} inset={inset} />;
}
