// Where the rows of obstacles.ts go, other than in single cells.
import { blockerOf, drawSquares, isEmpty, isHole, nameOf, neighboursOf, type Square } from '../naive/board.js';
import type { NaiveGroup, NaiveLevel } from '../naive/level.js';
import { type NaiveRules, naiveRules } from '../naive/rules.js';
import { drawColor, drawOpener, layered, rowsOf } from './obstacles.js';
import type { Draw } from './recipe.js';

type Covers = Record<string, number[][]>;

/** Draws each group's cells, on `squares` or in `covers`. */
function drawGroups(
  draw: Draw,
  level: NaiveLevel,
  rules: NaiveRules,
  squares: Square[][],
  covers: Covers,
): NaiveGroup[] {
  const { dice } = draw;
  const taken = new Set<string>();
  const kinds = rules.blockers.filter(({ name, endless }) => rowsOf(draw, 'fixed', 'cover').includes(name) && !endless);
  return Array.from({ length: draw.has('groups') ? 2 + dice.below(4) : 0 }).flatMap(() => {
    const { name, place, hitBy } = dice.pick(kinds);
    const { row, column } = dice.pick(squares.flat());
    const [bottom, right] = [row + dice.below(3), column + dice.below(3)];
    const cells = squares.slice(row, bottom + 1).flatMap((line) => line.slice(column, right + 1));
    const claims = cells.map((square) => `${place === 'fixed' ? place : name} ${nameOf(square)}`);
    const isUnfit = (square: Square): boolean =>
      isHole(square) || isEmpty(square) || !!level.belts?.flat().includes(nameOf(square));
    if (cells.some(isUnfit) || claims.some((claim) => taken.has(claim))) return [];
    for (const claim of claims) taken.add(claim);
    for (const square of cells) {
      if (place === 'fixed') square.text = name;
      else covers[name][square.row][square.column] = 1;
    }
    const colors = Array.from({ length: 1 + dice.below(5) }, () => drawColor(draw));
    return {
      blocker: name,
      at: `${nameOf(cells[0])}:${nameOf(cells[cells.length - 1])}`,
      ...dice.pick([{}, { layers: 1 }, { layers: 1 + dice.below(5) }, { layers: 999 }, { colors }, { colors }]),
      ...(hitBy.length === 0 && dice.chance(0.7) && { opensBy: drawOpener(draw) }),
    };
  });
}

function drawEdges(draw: Draw, walls: readonly string[], squares: Square[][]): string[] {
  const { dice } = draw;
  const lines = squares.flat().flatMap((square) => {
    const other = draw.sometimes('edges', 0.25) && dice.pick(neighboursOf(squares, square));
    return other && !(isHole(square) && isHole(other)) ? [square, other].map(nameOf).sort().join('-') : [];
  });
  const free = [...new Set(lines)].filter((line) => !walls.includes(line));
  return free.map((line) => `${line}=${layered(draw, dice.pick(rowsOf(draw, 'edge')))}`);
}

/** Adds the recipe's stacked covers, groups, coats and edges to a level. */
export function withFittings<Level extends NaiveLevel>(draw: Draw, level: Level): Level {
  if (!draw.has('stacks', 'groups', 'opensBy', 'coats', 'edges')) return level;
  const { dice } = draw;
  const rules = naiveRules(level.rules);
  const squares = drawSquares({ board: level.board }, rules);
  const layer = (has: (square: Square) => boolean): number[][] =>
    squares.map((line) =>
      line.map((square) => (!isHole(square) && !isEmpty(square) && has(square) ? dice.pick([1, 1, 1, 2, 3, 9]) : 0)),
    );
  const covers: Covers = {};
  for (const name of rowsOf(draw, 'cover')) covers[name] = layer(() => dice.chance(draw.has('stacks') ? 0.15 : 0.04));
  const groups = drawGroups(draw, level, rules, squares, covers);
  const coated = new Set<Square>();
  for (const name of rowsOf(draw, 'coat')) {
    const takesCoat = (square: Square): boolean =>
      blockerOf(rules, square)?.kind.place !== 'fixed' && !coated.has(square);
    covers[name] = layer((square) => takesCoat(square) && draw.sometimes('coats', 0.1) && !!coated.add(square));
  }
  const { walls = [] } = level;
  return {
    ...level,
    board: squares.map((line) => line.map(({ text }) => text)),
    covers: { ...level.covers, ...covers },
    walls: [...walls, ...drawEdges(draw, walls, squares)],
    groups,
  };
}
