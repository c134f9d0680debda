import { type Level, levelWarnings } from '@gemfall/core';
import { createKernel } from '@gemfall/core/internal';
import { CellMap } from './cell-map.js';
import { checkCells } from './check-cells.js';
import { checkGoals } from './check-goals.js';
import { checkDrawing, checkOpening } from './check-opening.js';
import { checkSettings } from './check-settings.js';
import type { Finding } from './finding.js';
import { Reach } from './reach.js';
import { Routes } from './routes.js';

/** Finds what is wrong with a level without playing it. Errors come first. */
export function checkLevel(level: Level): Finding[] {
  const kernel = createKernel(level);
  const map = new CellMap(level);
  const routes = new Routes(map);
  const reach = new Reach(routes, { blasts: true });
  const opening = kernel.createState();
  kernel.start(opening);
  const goalsLeft = level.goals.map((_, goal) => kernel.goalLeft(opening, goal));
  const warnings = levelWarnings(level);
  const findings = [
    // A shuffled opening has a finding of its own, which names the gems.
    ...warnings
      .filter(({ code }) => code !== 'shuffled-opening')
      .map((warning): Finding => ({ ...warning, severity: 'warning' })),
    ...checkOpening(map, kernel, opening),
    // Those warnings already say why the board does not start as drawn.
    ...(warnings.length === 0 ? checkDrawing(map, kernel) : []),
    ...checkSettings(routes),
    ...checkCells(reach),
    ...checkGoals(reach, goalsLeft),
  ];
  return findings.sort((a, b) => a.severity.localeCompare(b.severity));
}
