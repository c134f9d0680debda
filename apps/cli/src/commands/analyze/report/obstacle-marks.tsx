import { type Edge, type Group, type Level, type Position, stacksOf } from '@gemfall/core';
import { cellsOfGroup } from '@gemfall/core/internal';
import { Fragment, type JSX } from 'preact';
import { rowMarks } from '../../../output/board/marks.js';
import { wallLine } from './flow-marks.js';
import { BlockerSquares, centreOf } from './shapes.js';

const middleOf = ({ from, to }: Edge | Group): Position => ({
  row: (from.row + to.row) / 2,
  column: (from.column + to.column) / 2,
});

export const isGrouped = ({ groups }: Level, name: string, { row, column }: Position): boolean =>
  groups.some(
    (group) => group.blocker === name && cellsOfGroup(group).some((at) => at.row === row && at.column === column),
  );

/** Each group of one place as a single shape, with its layers. */
export function GroupMarks({ level, place }: { level: Level; place: 'fixed' | 'cover' }): JSX.Element {
  const { groups, rules } = level;
  const marks = rowMarks(level);
  return (
    <Fragment>
      {groups
        .filter(({ blocker }) => rules.blockers[blocker].place === place)
        .flatMap((group) => [
          <BlockerSquares row={rules.blockers[group.blocker]} cells={[group.from]} to={group.to} />,
          <text class="layers count" {...centreOf(middleOf(group))}>
            {place === 'fixed' ? marks.get(group.blocker) : group.blocker.slice(0, 3)}×{group.layers}
          </text>,
        ])}
    </Fragment>
  );
}

/** Coats and the covers that are in no group. A stack is drawn as frames within frames, the top one outermost. */
export function CoverMarks({ level }: { level: Level }): JSX.Element {
  const stacks = stacksOf(level).flatMap((cells, row) =>
    cells.map((stack, column) => ({
      row,
      column,
      stack: stack.filter(({ name }) => !isGrouped(level, name, { row, column })).reverse(),
    })),
  );
  const depths = [...new Set(stacks.flatMap(({ stack }) => [...stack.keys()]))].sort((a, b) => b - a);
  return (
    <Fragment>
      {depths.flatMap((depth) =>
        Object.keys(level.covers).map((name) => (
          <BlockerSquares
            row={level.rules.blockers[name]}
            cells={stacks.filter(({ stack }) => stack[depth]?.name === name)}
            depth={Math.min(depth, 3)}
          />
        )),
      )}
      {stacks
        .filter(({ stack }) => stack.some(({ layers }) => layers > 1))
        .map(({ row, column, stack }) => (
          <text class="layers" {...centreOf({ row: row - 0.3, column: column + 0.3 })}>
            {stack.map(({ layers }) => layers).join('+')}
          </text>
        ))}
    </Fragment>
  );
}

export function EdgeMarks({ edges, rules }: Pick<Level, 'edges' | 'rules'>): JSX.Element {
  const lines = (stops: boolean): string =>
    edges
      .filter(({ blocker }) => !!rules.blockers[blocker].stopsLasers === stops)
      .map(wallLine)
      .join('');
  return (
    <Fragment>
      {[false, true].filter(lines).map((stops) => (
        <path class={stops ? 'edge stops' : 'edge'} d={lines(stops)} />
      ))}
      {edges
        .filter(({ layers }) => layers > 1)
        .map((edge) => (
          <text class="layers" {...centreOf(middleOf(edge))}>
            {edge.layers}
          </text>
        ))}
    </Fragment>
  );
}
