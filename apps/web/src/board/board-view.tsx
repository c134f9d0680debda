// biome-ignore-all lint/a11y/useSemanticElements: this is an ARIA grid laid over a canvas, not a table of data
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid the cells take the focus, not the rows
// biome-ignore-all lint/suspicious/noArrayIndexKey: a cell is its place
import './board.css';
import { type GameState, makePosition, type Position, parseMove, type QueuePreview, type Swap } from '@gemfall/core';
import { type CSSProperties, memo, type ReactNode, useCallback } from 'react';
import { Art } from '../art/art.js';
import { Floor } from '../art/floor.js';
import { piecePicture } from '../art/pictures.js';
import { Icon } from '../controls/icon.js';
import { describeCell, describePiece } from './describe.js';
import type { Stage } from './stage.js';
import { type BoardActions, useBoardInput } from './use-board-input.js';

/** Queues longer than this are cut short on screen, though not for a screen reader. */
const MAX_QUEUE_SHOWN = 8;

interface BoardViewProps {
  readonly stage: Stage;
  /** The last position at rest. */
  readonly state: GameState;
  readonly queueLength: number;
  readonly isBusy: boolean;
  /** A move to point at. */
  readonly suggestion?: string;
  readonly actions: BoardActions;
}

function Queues({ queues }: { queues: readonly QueuePreview[] }): ReactNode {
  return (
    <div className="queues">
      {queues.map(({ next }, column) => (
        <div
          key={column}
          role="img"
          aria-label={`Next in column ${makePosition({ row: 0, column })[0]}: ${next.map(describePiece).join(', ') || 'nothing in sight'}`}
        >
          {next.slice(0, MAX_QUEUE_SHOWN).map((look, index) => (
            <Art key={index} pictures={[piecePicture(look)]} />
          ))}
        </div>
      ))}
    </div>
  );
}

/** Arrows under the columns, where ingredients leave. */
function Exits({ board }: Pick<GameState, 'board'>): ReactNode {
  return board[0].map((_, column) => {
    const row = board.findLastIndex((cells) => cells[column]);
    return (
      row >= 0 && <i key={column} className="exit" style={{ '--row': row, '--column': column } as CSSProperties} />
    );
  });
}

/** Its arrow points one way, since a combo centres on the cell that is swapped into. */
function Suggestion({ from, to }: Swap): ReactNode {
  const place = {
    '--row': (from.row + to.row) / 2,
    '--column': (from.column + to.column) / 2,
    rotate: `${Math.atan2(to.row - from.row, to.column - from.column)}rad`,
  };
  return (
    <div className="suggestion" style={place as CSSProperties}>
      <Icon name="arrow" />
    </div>
  );
}

export const BoardView = memo(function BoardView({
  stage,
  state,
  queueLength,
  isBusy,
  suggestion,
  actions,
}: BoardViewProps): ReactNode {
  const { board } = state;
  const { cursor, selected, handlers } = useBoardInput(stage, actions);
  const attach = useCallback((canvas: HTMLCanvasElement) => stage.attach(canvas), [stage]);
  const size = {
    '--rows': board.length,
    '--columns': board[0].length,
    '--queue': Math.min(queueLength, MAX_QUEUE_SHOWN),
  };
  const isAt = (at: Position | null, row: number, column: number): boolean => at?.row === row && at.column === column;
  return (
    <div className="board-space">
      <div className="board-fit" style={size as CSSProperties}>
        {queueLength > 0 && <Queues queues={state.queues} />}
        <div className="board">
          <Floor cells={board} />
          {state.goals.some(({ type }) => type === 'ingredients') && <Exits board={board} />}
          <canvas ref={attach} />
          <div role="grid" aria-label="Board" aria-describedby="board-help" aria-busy={isBusy} {...handlers}>
            {board.map((cells, row) => (
              <div key={row} role="row">
                {cells.map((cell, column) => (
                  <div
                    key={column}
                    role="gridcell"
                    aria-label={`${makePosition({ row, column })} ${describeCell(cell)}`}
                    aria-selected={isAt(selected, row, column)}
                    tabIndex={isAt(cursor, row, column) ? 0 : -1}
                    data-row={row}
                    data-column={column}
                  />
                ))}
              </div>
            ))}
          </div>
          {suggestion && <Suggestion {...parseMove(suggestion)} />}
        </div>
      </div>
      <p id="board-help" hidden>
        Arrow keys move. To swap, press Space and then an arrow. H gives a hint.
      </p>
    </div>
  );
});
