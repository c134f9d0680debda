import { type Level, levelWarnings } from '@gemfall/core';
import { createKernel } from '@gemfall/core/internal';
import { CellMap } from './cell-map.js';
import { checkCells } from './check-cells.js';
import { checkGoals } from './check-goals.js';
import { checkLoops } from './check-loops.js';
import { checkOpening } from './check-opening.js';
import { checkSettings } from './check-settings.js';
import type { Finding } from './finding.js';
import { isModelled } from './modelled.js';
import { Reach } from './reach.js';
import { Routes } from './routes.js';

const asWarning = (finding: Omit<Finding, 'severity'>): Finding => ({ ...finding, severity: 'warning' });

/** Finds what is wrong with a level without playing it. Errors come first. */
export function checkLevel(level: Level): Finding[] {
  const kernel = createKernel(level);
  const map = new CellMap(level);
  const routes = new Routes(map);
  const reach = new Reach(routes, { specials: true });
  const opening = kernel.createState();
  kernel.start(opening);
  const goalsLeft = level.goals.map((_, goal) => kernel.goalLeft(opening, goal));
  const reasoned = [...checkCells(reach), ...checkGoals(reach, goalsLeft)];
  const findings = [
    // A shuffled opening has a finding of its own, which names the gems.
    ...levelWarnings(level)
      .filter(({ code }) => code !== 'shuffled-opening')
      .map(asWarning),
    ...checkOpening(map, kernel, opening),
    ...checkSettings(reach),
    ...checkLoops(reach),
    ...(isModelled(kernel.abilities.keys) ? reasoned : reasoned.map(asWarning)),
  ];
  return findings.sort((a, b) => a.severity.localeCompare(b.severity));
}
