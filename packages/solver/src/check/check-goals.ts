import { COLORS, type Color, type Goal } from '@gemfall/core';
import { counted, plain } from '@gemfall/core/words';
import type { CellMap } from './cell-map.js';
import { EMPTY, GEM } from './contents.js';
import { mostOf } from './counts.js';
import { type Finding, findingAt } from './finding.js';
import type { Reach } from './reach.js';
import { hasColor } from './supply.js';

const supplyOf = ({ supply, movement }: Reach, color: Color): number =>
  supply.ofColor(color, movement.fedCells().size > 0);

function smallestMatch({ level: { rules } }: CellMap): number {
  const pictures = Object.values(rules.shapes).flatMap(({ cells }) => (cells ? [cells.join('')] : []));
  return Math.min(rules.minRun, ...pictures.map((picture) => picture.replaceAll('.', '').length));
}

function checkCollect(reach: Reach, color: Color, count: number): Finding[] {
  const { map } = reach;
  const most = supplyOf(reach, color);
  const cells = reach.supply.cellsOfColor(color);
  const short = (isError: boolean, text: string): Finding[] => [
    findingAt(map, cells, 'short-supply', isError, `the goal is ${count} ${color}, but ${text}`),
  ];
  if (most === 0) return short(true, `neither the board nor the refill has any ${color}`);
  // A special left by a match keeps its colour and is collected too, so a shortage is then no proof.
  const countsTwice = reach.hits.specials.size > 0 && map.level.rules.specials && most >= smallestMatch(map);
  if (most < count) return short(!countsTwice, `the board and the refill hold at most ${most}`);
  if (most < smallestMatch(map) && !reach.takesLoneGems) return short(true, `${most} cannot make a match`);
  return [];
}

function checkClear(reach: Reach, goalColor: Color | undefined): Finding[] {
  const { map } = reach;
  // A lit bomb is not a gem, and could be all that is left.
  if (!goalColor && map.level.refill.source === 'random' && !map.level.rules.doubleBombs) {
    const holdsOnlyGems = (cell: number): boolean =>
      !reach.movement.mayBeFixed(cell) && !reach.routes.isBelowEdge(cell) && (reach.bare[cell] & ~(GEM | EMPTY)) === 0;
    const inlets = reach.routes.inlets.map(({ cell }) => cell).filter(holdsOnlyGems);
    const text = 'the goal is to clear the board, but the refill never stops filling these cells';
    if (inlets.length > 0) return [findingAt(map, inlets, 'endless-clear', true, text)];
  }
  if (reach.takesLoneGems || reach.grown.size > 0) return [];
  return (goalColor ? [goalColor] : COLORS).flatMap((color) => {
    const drawn = map.cells.filter((cell) => hasColor(map.tiles[cell], color));
    if (drawn.length === 0 || supplyOf(reach, color) >= smallestMatch(map)) return [];
    return [findingAt(map, drawn, 'short-supply', true, `${color} must be cleared, but there is too little to match`)];
  });
}

function checkGoal(reach: Reach, goal: Goal, left: number): Finding[] {
  const { map } = reach;
  const warn = (text: string): Finding[] => [findingAt(map, [], 'empty-goal', false, text)];
  const count = 'count' in goal ? goal.count : undefined;
  if ('blocker' in goal && count === undefined && map.drawnAs(goal.blocker).length === 0)
    return warn(`the goal is to leave no ${goal.blocker}, but none is drawn; a count would ask for some to be broken`);
  if (left === 0) return warn(`the ${goal.type === 'custom' ? goal.name : goal.type} goal is met before move 1`);
  if (goal.type === 'collect') return checkCollect(reach, goal.color, goal.count);
  if (goal.type === 'clear') return checkClear(reach, goal.color);
  const [most, what = ''] = (count !== undefined && mostOf(reach, goal)) || [Number.POSITIVE_INFINITY];
  if (most >= (count ?? 0)) return [];
  const text = `the goal is ${counted(count ?? 0, plain(what))}, but play can reach at most ${most}`;
  return [findingAt(map, [], 'short-supply', true, text)];
}

/** Finds goals that the level cannot supply. `goalsLeft` is what each asks for in the opening position. */
export function checkGoals(reach: Reach, goalsLeft: readonly number[]): Finding[] {
  return reach.map.level.goals.flatMap((goal, index) => checkGoal(reach, goal, goalsLeft[index]));
}
