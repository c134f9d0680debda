import type { Level, Position, Swap } from '@gemfall/core';
import { Fragment, type JSX } from 'preact';
import { centreOf, Repeated, SIDE } from './shapes.js';

export type FlowKeys = Partial<Pick<Level, 'walls' | 'belts' | 'sources' | 'exits' | 'portals'>>;

const EDGE = SIDE / 2;

export function wallLine({ from, to }: Swap): string {
  const [row, column] = [Math.max(from.row, to.row), Math.max(from.column, to.column)];
  return `M${SIDE * column} ${SIDE * row}${from.row === to.row ? 'v' : 'h'}${SIDE}`;
}

/** An arrowhead at the edge of a cell that points to the next. */
function beltArrow(from: Position, to: Position): string {
  const { x, y } = centreOf(from);
  const angle = Math.atan2(to.row - from.row, to.column - from.column);
  const point = (distance: number, turn: number): string =>
    `${(x + distance * Math.cos(angle + turn)).toFixed(1)} ${(y + distance * Math.sin(angle + turn)).toFixed(1)}`;
  return `M${point(EDGE - 0.6, -0.4)}L${point(EDGE + 0.6, 0)} ${point(EDGE - 0.6, 0.4)}`;
}

const isJump = ({ from, to }: Swap): boolean => Math.abs(from.row - to.row) + Math.abs(from.column - to.column) > 1;

/** A line between two cells that do not touch. It runs off their centres, so as not to cross their letters. */
const beltJump = ({ from, to }: Swap): string =>
  `M${[from, to].map((at) => `${centreOf(at).x + EDGE - 1} ${centreOf(at).y + EDGE - 1}`).join('L')}`;

/** A portal's number stands below its start, on the right, and above its end, on the left. */
function PortalEnd({ at, side, number }: { at: Position; side: number; number: number }): JSX.Element {
  const { x, y } = centreOf(at);
  const [right, down] = [2.6 * side, (EDGE - 0.8) * side];
  return (
    <Fragment>
      <Repeated name="portal" cells={[at]} outline={`m${right} ${down}h0`} />
      <text class="portal-number" x={x + right} y={y + down}>
        {number}
      </text>
    </Fragment>
  );
}

export function FlowMarks({ walls = [], belts = [], sources, exits, portals = [] }: FlowKeys): JSX.Element {
  const links = belts.flatMap((cells) => cells.map((from, index) => ({ from, to: cells[(index + 1) % cells.length] })));
  const arrows = links.filter((link) => !isJump(link)).map(({ from, to }) => beltArrow(from, to));
  const jumps = links.filter(isJump).map(beltJump);
  return (
    <Fragment>
      {walls.length > 0 && <path class="wall" d={walls.map(wallLine).join('')} />}
      {arrows.length > 0 && <path class="belt" d={arrows.join('')} />}
      {jumps.length > 0 && <path class="belt jump" d={jumps.join('')} />}
      <Repeated name="source" cells={sources ?? []} outline={`m-2 ${-EDGE - 1}h4l-2 2.8z`} />
      <Repeated name="exit" cells={exits ?? []} outline={`m-2 ${EDGE - 1.2}h4l-2 2.8z`} />
      {portals.flatMap(({ from, to }, index) => [
        <PortalEnd at={from} side={1} number={index + 1} />,
        <PortalEnd at={to} side={-1} number={index + 1} />,
      ])}
    </Fragment>
  );
}
