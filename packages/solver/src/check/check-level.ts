import { type Level, levelWarnings } from '@gemfall/core';
import { createKernel, type FullKernel, type State } from '@gemfall/core/internal';
import { CellMap } from './cell-map.js';
import { checkCells } from './check-cells.js';
import { checkGoals } from './check-goals.js';
import { type Finding, findingAt } from './finding.js';
import { Reach } from './reach.js';
import { Routes } from './routes.js';

/** `opening` must be the position that the kernel has just dealt. */
function checkOpening(map: CellMap, kernel: FullKernel, opening: State): Finding[] {
  const gems = map.cells.filter((cell) => map.hasGem(cell));
  const report = (isError: boolean, text: string): Finding[] => [
    findingAt(map, gems, 'no-opening-move', isError, text),
  ];
  if (kernel.isWon(opening)) return [];
  if (map.level.moves === 0) return [findingAt(map, [], 'no-opening-move', true, 'the move limit is 0')];
  if (kernel.lastTurn.shuffled) return report(false, 'the board has no move, so these gems are shuffled before move 1');
  const hasMove = kernel.listMoves(opening, kernel.createMoveList()) > 0;
  return hasMove ? [] : report(true, 'there is no opening move among these gems');
}

/** Finds what is wrong with a level without playing it. Errors come first. */
export function checkLevel(level: Level): Finding[] {
  const kernel = createKernel(level);
  const map = new CellMap(level);
  const routes = new Routes(map);
  const reach = new Reach(routes, { blasts: true });
  const opening = kernel.createState();
  kernel.start(opening);
  const goalsLeft = level.goals.map((_, goal) => kernel.goalLeft(opening, goal));
  const findings = [
    // A shuffled opening has a finding of its own, which names the gems.
    ...levelWarnings(level)
      .filter(({ code }) => code !== 'shuffled-opening')
      .map((warning): Finding => ({ ...warning, severity: 'warning' })),
    ...checkOpening(map, kernel, opening),
    ...checkCells(reach),
    ...checkGoals(reach, goalsLeft),
  ];
  return findings.sort((a, b) => a.severity.localeCompare(b.severity));
}
