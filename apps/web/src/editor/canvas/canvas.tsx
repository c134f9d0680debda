import { makePosition } from '@gemfall/core';
import { type ReactNode, useId } from 'react';
import type { Draft } from '../draft/draft.js';
import { cellAt, positionsOf } from '../draft/paint.js';
import type { Remark } from '../lab/review.js';
import { Drawing, sizeStyle } from './drawing.js';
import { cellName } from './names.js';
import { chosenTool, type ToolChoice } from './tools.js';
import { usePainting } from './use-painting.js';

interface CanvasProps {
  readonly draft: Draft;
  readonly choice: ToolChoice;
  readonly remarks: readonly Remark[];
}

/** Errors come first among remarks, so a cell with both kinds is marked as an error. */
function marksOf(remarks: readonly Remark[]): Map<string, Remark['severity']> {
  return new Map(
    remarks.toReversed().flatMap(({ cells, severity }) => cells.map((at) => [makePosition(at), severity])),
  );
}

/** The board to paint on: a picture, under a table of cells for the pointer, the keyboard and screen readers. */
export function Canvas({ draft, choice, remarks }: CanvasProps): ReactNode {
  const { cursor, handlers } = usePainting(draft, chosenTool(draft.rules.effects, choice).brush, choice.mirror);
  const helpId = useId();
  const marks = marksOf(remarks);
  const positions = positionsOf(draft);
  return (
    <section className="canvas" aria-label="Drawing">
      <div className="easel" style={sizeStyle(draft)}>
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
        <Drawing draft={draft} />
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the standard base for an ARIA grid */}
        <table role="grid" aria-label="Board" aria-describedby={helpId} {...handlers}>
          <tbody>
            {positions.map((line) => (
              <tr key={line[0].row}>
                {line.map((at) => {
                  const name = makePosition(at);
                  const cell = cellAt(draft, at);
                  const mark = marks.get(name);
                  return (
                    <td
                      key={name}
                      data-cell={name}
                      data-kind={cell.tile.kind}
                      data-mark={mark}
                      tabIndex={name === makePosition(cursor) ? 0 : -1}
                      aria-label={[name, cellName(cell), mark].filter(Boolean).join(', ')}
                    />
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p id={helpId} className="muted key-help">
        Arrows move and Space paints; Shift paints as you move. Or type a cell’s symbol, such as R or X.
      </p>
    </section>
  );
}
