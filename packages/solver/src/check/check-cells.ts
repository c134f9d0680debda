import type { Goal } from '@gemfall/core';
import { counted, plain } from '@gemfall/core/words';
import { usableWays } from './contents.js';
import type { Drawn } from './drawn.js';
import { type Finding, type FindingCode, findingAt } from './finding.js';
import { Reach } from './reach.js';
import { stuckIngredients, stuckJelly, stuckObstacles, unpaintableCells } from './stuck.js';

/** Something on the board that play is meant to remove. */
interface Chore {
  readonly code: FindingCode;
  readonly text: string;
  /** Whether a goal needs all of it gone. */
  readonly isNeeded: boolean;
  readonly stuck: (reach: Reach) => number[];
}

const needsAll = (goal: Goal): boolean => !('count' in goal) || goal.count === undefined;

function whyStuck({ wear }: Reach, drawn: Drawn): string {
  const { name, row, opensBy } = drawn;
  if (row.endless) return `the ${name} on these cells is endless`;
  if (opensBy) {
    const most = counted(wear.mostOpened(opensBy), plain('layer'));
    return `the ${name} on these cells can never open; what it opens by can take at most ${most}`;
  }
  if (wear.worn.has(drawn)) return `the ${name} on these cells needs a colour that the level lacks`;
  if (row.hitBy.length > 0 && usableWays(row).length === 0)
    return `only a run can hit the ${name} on these cells, which shows no colour and so is never in one`;
  return `nothing can ever hit ${name === 'crate' ? 'these crates' : `the ${name} on these cells`}`;
}

function obstacleChore(reach: Reach, name: string): Chore {
  const { map } = reach;
  const goals = map.level.goals.filter((goal) => 'blocker' in goal && goal.blocker === name);
  const isNeeded = goals.some(needsAll);
  const isMeantToGo = ({ row, opensBy }: Drawn): boolean => {
    if (row.endless) return isNeeded;
    // A lock that stays shut, like a stone, is a usual way to wall a cell off.
    return goals.length > 0 || !!opensBy || (row.hitBy.length > 0 && name !== 'lock');
  };
  const stuck = (within: Reach): Drawn[] => stuckObstacles(within, name).filter(isMeantToGo);
  const [first] = stuck(reach);
  return {
    code: name === 'crate' ? 'unreachable-crate' : 'unreachable-blocker',
    text: first ? whyStuck(reach, first) : '',
    isNeeded,
    stuck: (within) => stuck(within).flatMap(({ cells }) => cells.filter((cell) => map.tiles[cell].kind !== 'hole')),
  };
}

function choresOf(reach: Reach): Chore[] {
  const { level } = reach.map;
  const needs = (type: Goal['type']): boolean => level.goals.some((goal) => goal.type === type && needsAll(goal));
  const blockers = reach.contents.rows.map(({ name }) => obstacleChore(reach, name));
  const paint: Chore = {
    code: 'unreachable-paint',
    text:
      level.paint?.flat().includes(1) || reach.laid.paint.size > 0
        ? 'no gem can ever be cleared on these unpainted cells'
        : 'no cell starts painted, so paint can never reach these',
    isNeeded: true,
    stuck: unpaintableCells,
  };
  return [
    {
      code: 'unreachable-jelly',
      text: 'no gem can ever be cleared on this jelly',
      isNeeded: needs('jelly'),
      stuck: stuckJelly,
    },
    ...blockers,
    ...(needs('paint') ? [paint] : []),
  ];
}

/** Finds cells that never refill, and jelly, blockers and ingredients that play cannot remove. */
export function checkCells(reach: Reach): Finding[] {
  const { map } = reach;
  const findings: Finding[] = [];
  const report = (cells: number[], code: FindingCode, isError: boolean, text: string): void => {
    if (cells.length > 0) findings.push(findingAt(map, cells, code, isError, text));
  };
  if (map.level.refill.source !== 'none') {
    const fed = reach.movement.fedCells();
    const dry = map.cells.filter((cell) => reach.movement.isOpen(cell) && !fed.has(cell));
    report(dry, 'never-refills', false, 'no new gem can fall into these cells');
  }
  const remote: number[] = [];
  let byMatches: Reach | undefined;
  for (const { code, text, isNeeded, stuck } of choresOf(reach)) {
    const cells = stuck(reach);
    report(cells, code, isNeeded, text);
    if (!isNeeded || reach.hits.specials.size === 0) continue;
    byMatches ??= new Reach(reach.routes, { specials: false });
    remote.push(...stuck(byMatches).filter((cell) => !cells.includes(cell)));
  }
  const { owed, spawned } = stuckIngredients(reach);
  const needsIngredients = map.level.goals.some((goal) => goal.type === 'ingredients' && needsAll(goal));
  report(
    [...owed, ...spawned],
    'stuck-ingredient',
    needsIngredients && owed.length > 0,
    'these ingredients can never leave',
  );
  report(remote, 'needs-blast', false, 'these goal cells cannot be cleared without a special');
  return findings;
}
