import type { Goal } from '@gemfall/core';
import type { CellMap } from './cell-map.js';
import { type Finding, type FindingCode, findingAt } from './finding.js';
import { Reach } from './reach.js';

/** Finds cells that never refill, and jelly, crates and ingredients that play cannot remove. */
export function checkCells(map: CellMap, reach: Reach): Finding[] {
  const findings: Finding[] = [];
  const report = (cells: number[], code: FindingCode, isError: boolean, text: string): void => {
    if (cells.length > 0) findings.push(findingAt(map, cells, code, isError, text));
  };
  const isGoal = (wanted: Goal['type']): boolean => map.level.goals.some(({ type }) => type === wanted);
  const jellyLeft = ({ hit, holdsGem }: Reach): number[] =>
    map.cells.filter((cell) => map.hasJelly(cell) && !(hit.has(cell) && holdsGem.has(cell)));
  const cratesLeft = ({ hit }: Reach): number[] =>
    map.cells.filter((cell) => map.tiles[cell].kind === 'crate' && !hit.has(cell));

  if (map.level.refill.source !== 'none') {
    const dry = map.cells.filter((cell) => reach.open.has(cell) && !reach.fed.has(cell));
    report(dry, 'never-refills', false, 'no new gem can fall into these cells');
  }
  const [jelly, crates] = [jellyLeft(reach), cratesLeft(reach)];
  report(jelly, 'unreachable-jelly', isGoal('jelly'), 'no gem can ever be cleared on this jelly');
  report(crates, 'unreachable-crate', isGoal('crates'), 'nothing can ever hit these crates');
  report(reach.stuckIngredients(), 'stuck-ingredient', isGoal('ingredients'), 'these ingredients can never leave');

  if (reach.hasSpecials && (isGoal('jelly') || isGoal('crates'))) {
    const byMatches = new Reach(map, { blasts: false });
    const remote = [
      ...(isGoal('jelly') ? jellyLeft(byMatches).filter((cell) => !jelly.includes(cell)) : []),
      ...(isGoal('crates') ? cratesLeft(byMatches).filter((cell) => !crates.includes(cell)) : []),
    ];
    report(remote, 'needs-blast', false, 'these goal cells cannot be cleared without a special');
  }
  return findings;
}
