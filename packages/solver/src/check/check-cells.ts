import type { Goal } from '@gemfall/core';
import { type Finding, type FindingCode, findingAt } from './finding.js';
import { Reach } from './reach.js';
import { stuckBlockers, stuckIngredients, stuckJelly, unpaintableCells } from './stuck.js';

/** Something on the board that play is meant to remove. */
interface Chore {
  readonly code: FindingCode;
  readonly text: string;
  /** Whether a goal needs all of it gone. */
  readonly isNeeded: boolean;
  readonly stuck: (reach: Reach) => number[];
}

/** The blocker whose layers a goal counts, if any. */
export const blockerOfGoal = (goal: Goal): string | null => (goal.type === 'break' ? goal.blocker : null);

const needsAll = (goal: Goal): boolean => !('count' in goal) || goal.count === undefined;

function choresOf({ map: { level } }: Reach): Chore[] {
  const needs = (type: Goal['type']): boolean => level.goals.some((goal) => goal.type === type && needsAll(goal));
  const blockers = Object.entries(level.rules.blockers).flatMap(([name, { hitBy }]): Chore[] => {
    const goals = level.goals.filter((goal) => blockerOfGoal(goal) === name);
    // A lock that stays shut, like a stone, is a usual way to wall a cell off.
    if (goals.length === 0 && (hitBy.length === 0 || name === 'lock')) return [];
    const code = name === 'crate' ? 'unreachable-crate' : 'unreachable-blocker';
    const text = `nothing can ever hit ${name === 'crate' ? 'these crates' : `the ${name} on these cells`}`;
    return [{ code, text, isNeeded: goals.some(needsAll), stuck: (reach) => stuckBlockers(reach, name) }];
  });
  const paint: Chore = {
    code: 'unreachable-paint',
    text: level.paint?.flat().includes(1)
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
    const fed = reach.fedCells();
    const dry = map.cells.filter((cell) => reach.isOpen(cell) && !fed.has(cell));
    report(dry, 'never-refills', false, 'no new gem can fall into these cells');
  }
  const remote: number[] = [];
  let byMatches: Reach | undefined;
  for (const { code, text, isNeeded, stuck } of choresOf(reach)) {
    const cells = stuck(reach);
    report(cells, code, isNeeded, text);
    if (!isNeeded || !reach.hasSpecials) continue;
    byMatches ??= new Reach(reach.routes, { blasts: false });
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
