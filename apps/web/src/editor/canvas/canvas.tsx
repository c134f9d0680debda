import { makePosition } from '@gemfall/core';
import { type ReactNode, useId, useMemo } from 'react';
import { cellsOf, positionsOf } from '../draft/cells.js';
import type { Draft } from '../draft/draft.js';
import { markedCells } from '../draft/fittings.js';
import type { Remark } from '../lab/review.js';
import { type Currents, currentsOf } from './currents.js';
import { Drawing, sizeStyle } from './drawing.js';
import { cellName, fittingNames } from './names.js';
import { FlowKey, Overlay } from './overlay.js';
import { chosenTool, type ToolChoice } from './tools.js';
import { usePainting } from './use-painting.js';

interface CanvasProps {
  readonly draft: Draft;
  readonly choice: ToolChoice;
  readonly remarks: readonly Remark[];
}

const KEY_HELP: Readonly<Record<string, string>> = {
  portal: 'Press Space on the way in, move with the arrows, and press Space on the way out. Delete removes.',
  group: 'Press Space on one corner, move with the arrows, and press Space on the other. Delete removes.',
  wall: 'Shift and an arrow builds or removes the wall on that side.',
  belt: 'Shift and the arrows lay a belt; or press Space on each cell, and Escape at the end. Delete removes.',
};
const USUAL_KEY_HELP =
  'Arrows move and Space paints; Shift paints as you move. Or type a cell’s symbol, such as R or X.';

/** Errors come first among remarks, so a cell with both kinds is marked as an error. */
function marksOf(remarks: readonly Remark[]): Map<string, Remark['severity']> {
  return new Map(
    remarks.toReversed().flatMap(({ cells, severity }) => cells.map((at) => [makePosition(at), severity])),
  );
}

/** The overlay in words. Portals are named whether it is shown or not. */
function flowNames(flow: Currents | null): Map<string, string[]> {
  const names = new Map([...(flow?.dry ?? [])].map((name) => [name, ['not refilled']]));
  for (const { from, to, kind } of flow?.currents ?? []) {
    const name = makePosition(from);
    if (kind !== 'portal') names.set(name, [...(names.get(name) ?? []), `${kind}s to ${makePosition(to)}`]);
  }
  return names;
}

/** The board to paint on: a picture, under a table of cells for the pointer, the keyboard and screen readers. */
export function Canvas({ draft, choice, remarks }: CanvasProps): ReactNode {
  const tool = chosenTool(draft.rules, choice);
  const { cursor, pending, handlers } = usePainting(draft, tool, choice.mirror);
  const helpId = useId();
  const flow = useMemo(() => (choice.showsFlow ? currentsOf(draft) : null), [draft, choice.showsFlow]);
  // The default sources and exits are drawn only while they are of interest.
  const [sources, exits] = (['sources', 'exits'] as const).map((marks) =>
    flow || tool.brush.kind === marks ? markedCells(draft, marks) : draft[marks],
  );
  const shown = { ...draft, sources, exits };
  const notes = [fittingNames(shown), flowNames(flow)];
  const marks = marksOf(remarks);
  const positions = positionsOf(draft);
  const cells = cellsOf(draft);
  return (
    <section className="canvas" aria-label="Drawing">
      <div className="easel" style={sizeStyle(draft)} data-flow={flow !== null} data-spawns={draft.spawners.length > 0}>
        <div className="ruler across" aria-hidden="true">
          {positions[0].map((at) => (
            <span key={at.column}>{makePosition(at)[0]}</span>
          ))}
        </div>
        <div className="ruler down" aria-hidden="true">
          {positions.map(([at]) => (
            <span key={at.row}>{at.row + 1}</span>
          ))}
        </div>
        <Drawing draft={shown} />
        <Overlay draft={draft} flow={flow} pending={pending} isRectangle={tool.brush.kind === 'group'} />
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the standard base for an ARIA grid */}
        <table role="grid" aria-label="Board" aria-describedby={helpId} {...handlers}>
          <tbody>
            {positions.map((line) => (
              <tr key={line[0].row}>
                {line.map((at) => {
                  const name = makePosition(at);
                  const cell = cells[at.row][at.column];
                  const mark = marks.get(name);
                  const label = [name, cellName(cell), ...notes.flatMap((names) => names.get(name) ?? []), mark];
                  return (
                    <td
                      key={name}
                      data-cell={name}
                      data-kind={cell.tile.kind}
                      data-mark={mark}
                      tabIndex={name === makePosition(cursor) ? 0 : -1}
                      aria-label={label.filter(Boolean).join(', ')}
                    />
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {flow && <FlowKey />}
      <p className="unseen" role="status">
        {pending && `${tool.label} from ${makePosition(pending.from)}: pick the next cell.`}
      </p>
      <p id={helpId} className="muted key-help">
        {KEY_HELP[tool.brush.kind] ?? USUAL_KEY_HELP}
      </p>
    </section>
  );
}
