import { COLORS, type Color, type Goal, type Tile } from '@gemfall/core';
import type { CellMap } from './cell-map.js';
import { type Finding, findingAt } from './finding.js';
import type { Reach } from './reach.js';

const hasColor = (tile: Tile, color: Color): boolean => 'color' in tile && tile.color === color;

/** The most gems of a colour that can ever be on the board, and the cells that start with one, or may. */
function supplyOf(map: CellMap, reach: Reach, color: Color): { most: number; cells: number[] } {
  const { colors, refill } = map.level;
  const isDrawn = colors[COLORS.indexOf(color)] > 0;
  const cells = map.cells.filter(
    (cell) => hasColor(map.tiles[cell], color) || (isDrawn && map.tiles[cell].kind === 'random'),
  );
  const isEndless = typeof refill.source === 'object' || (refill.source === 'random' && isDrawn);
  if (isEndless && reach.fed.size > 0) return { most: Number.POSITIVE_INFINITY, cells };
  return { most: cells.length + map.queued().filter((tile) => hasColor(tile, color)).length, cells };
}

function smallestMatch({ level: { rules } }: CellMap): number {
  const pictures = Object.values(rules.shapes).flatMap(({ cells }) => (cells ? [cells.join('')] : []));
  return Math.min(rules.minRun, ...pictures.map((picture) => picture.replaceAll('.', '').length));
}

function checkCollect(map: CellMap, reach: Reach, color: Color, count: number): Finding[] {
  const { most, cells } = supplyOf(map, reach, color);
  const short = (isError: boolean, text: string): Finding[] => [
    findingAt(map, cells, 'short-supply', isError, `the goal is ${count} ${color}, but ${text}`),
  ];
  if (most === 0) return short(true, `neither the board nor the refill has any ${color}`);
  // A special left by a match keeps its colour and is collected too, so a shortage is then no proof.
  const countsTwice = reach.hasSpecials && map.level.rules.specials && most >= smallestMatch(map);
  if (most < count) return short(!countsTwice, `the board and the refill hold at most ${most}`);
  if (most < smallestMatch(map) && !reach.hasSpecials) return short(true, `${most} cannot make a match`);
  return [];
}

function checkClear(map: CellMap, reach: Reach, goalColor: Color | undefined): Finding[] {
  const { refill, board } = map.level;
  const hasIngredients = [...map.tiles, ...map.queued()].some(({ kind }) => kind === 'ingredient');
  if (!goalColor && refill.source === 'random' && !hasIngredients) {
    const inlets = board[0].flatMap((_, column) => map.column(column).slice(0, 1)).filter((cell) => !map.isFixed(cell));
    const text = 'the goal is to clear the board, but the refill never stops filling these cells';
    if (inlets.length > 0) return [findingAt(map, inlets, 'endless-clear', true, text)];
  }
  if (reach.hasSpecials) return [];
  return (goalColor ? [goalColor] : COLORS).flatMap((color) => {
    const drawn = map.cells.filter((cell) => hasColor(map.tiles[cell], color));
    if (drawn.length === 0 || supplyOf(map, reach, color).most >= smallestMatch(map)) return [];
    return [findingAt(map, drawn, 'short-supply', true, `${color} must be cleared, but there is too little to match`)];
  });
}

function checkGoal(map: CellMap, reach: Reach, goal: Goal, left: number): Finding[] {
  if (left === 0) {
    const name = goal.type === 'custom' ? goal.name : goal.type;
    return [findingAt(map, [], 'empty-goal', false, `the ${name} goal is met before move 1`)];
  }
  if (goal.type === 'collect') return checkCollect(map, reach, goal.color, goal.count);
  return goal.type === 'clear' ? checkClear(map, reach, goal.color) : [];
}

/** Finds goals that the level cannot supply. `goalsLeft` is what each asks for in the opening position. */
export function checkGoals(map: CellMap, reach: Reach, goalsLeft: readonly number[]): Finding[] {
  return map.level.goals.flatMap((goal, index) => checkGoal(map, reach, goal, goalsLeft[index]));
}
