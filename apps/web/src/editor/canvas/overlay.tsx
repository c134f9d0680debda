import { parsePosition, type Swap } from '@gemfall/core';
import type { ReactNode } from 'react';
import { isSame } from '../draft/cells.js';
import type { Draft } from '../draft/draft.js';
import { cornersOf } from '../draft/groups.js';
import type { Current, Currents } from './currents.js';

const HEAD = 0.15;
/** How far short of the cells' centres an arrow stops. */
const GAP = 0.2;

/** An arrow between two cells, in units of a cell. A portal's bows out, to keep clear of the falls beside it. */
function arrow({ from, to }: Swap, isBowed = false): string {
  const [right, down] = [to.column - from.column, to.row - from.row];
  const heading = Math.atan2(down, right);
  const bow = isBowed ? 0.35 : 0;
  const point = (x: number, y: number, angle: number, length: number): [number, number] => [
    x + Math.cos(angle) * length,
    y + Math.sin(angle) * length,
  ];
  const start = point(from.column, from.row, heading - bow, GAP);
  const bend = point(from.column, from.row, heading - bow, Math.hypot(right, down) / 2 / Math.cos(bow));
  const tip = point(to.column, to.row, heading + bow, -GAP);
  const [left, other] = [0.7, -0.7].map((side) => point(...tip, heading + bow + side, -HEAD));
  return `M${start}Q${bend} ${tip}M${left}L${tip}L${other}`;
}

function Arrows({ kind, links }: { kind: Current['kind']; links: readonly Swap[] }): ReactNode {
  const path = links.map((link) => arrow(link, kind === 'portal')).join('');
  return (
    <g className={kind}>
      <path className="outline" d={path} />
      <path d={path} />
    </g>
  );
}

interface OverlayProps {
  readonly draft: Draft;
  readonly flow: Currents | null;
  readonly pending: Swap | null;
  readonly isRectangle: boolean;
}

/** What is drawn over the board: how pieces flow, and the portal, belt or group that is being made. */
export function Overlay({ draft, flow, pending, isRectangle }: OverlayProps): ReactNode {
  const box = pending && isRectangle && cornersOf(pending);
  const isStretched = pending && !box && !isSame(pending.from, pending.to);
  return (
    <svg className="overlay" viewBox={`-0.5 -0.5 ${draft.width} ${draft.height}`} aria-hidden="true">
      {[...(flow?.dry ?? [])].map((name) => {
        const { row, column } = parsePosition(name);
        return (
          <rect key={name} className="dry" x={column - 0.44} y={row - 0.44} width={0.88} height={0.88} rx={0.16} />
        );
      })}
      {flow &&
        (['fall', 'slide', 'portal'] as const).map((kind) => (
          <Arrows key={kind} kind={kind} links={flow.currents.filter((current) => current.kind === kind)} />
        ))}
      {box && (
        <rect
          className="pending"
          x={box.from.column - 0.46}
          y={box.from.row - 0.46}
          width={box.to.column - box.from.column + 0.92}
          height={box.to.row - box.from.row + 0.92}
          rx={0.16}
        />
      )}
      {pending && !box && <circle className="pending" cx={pending.from.column} cy={pending.from.row} r={0.42} />}
      {isStretched && <Arrows kind="portal" links={[pending]} />}
    </svg>
  );
}

export function FlowKey(): ReactNode {
  const kinds = { fall: 'Falls', slide: 'Slides', portal: 'Portals', dry: 'Not refilled' };
  return (
    <ul className="flow-key" aria-hidden="true">
      {Object.entries(kinds).map(([kind, text]) => (
        <li key={kind} className={kind}>
          {text}
        </li>
      ))}
    </ul>
  );
}
