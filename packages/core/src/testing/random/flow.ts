import { drawSquares, isHole, nameOf, neighboursOf } from '../naive/board.js';
import { NaiveFlow } from '../naive/flow.js';
import type { NaiveLevel, NaiveSpawner } from '../naive/level.js';
import { naiveRules } from '../naive/rules.js';
import { ownSymbols, rowsOf } from './obstacles.js';
import type { Draw } from './recipe.js';

type FlowKeys = Pick<NaiveLevel, 'sources' | 'exits' | 'portals' | 'walls' | 'belts' | 'spawners'>;

/** No two make the same piece, so the steps tell which of them acted. */
function drawSpawners(draw: Draw, sources: readonly string[]): NaiveSpawner[] {
  const { dice } = draw;
  const pieces = [
    'I',
    '*',
    draw.special('?', '+'),
    draw.special('?', '-'),
    draw.special('R', '|'),
    '?(7)',
    ...draw.offered({ barrels: ['D', 'D2'], shields: ['H'], propellers: [draw.special('?', '^')] }),
    ...ownSymbols(draw).map((symbol) => draw.special('?', symbol)),
    ...rowsOf(draw, 'loose', 'coat'),
    ...draw.offered({ coats: ['wax2', 'peel3'] }),
  ];
  return draw.some(pieces, 1 + dice.below(3)).map((piece) => {
    const min = dice.below(3);
    return {
      piece,
      min,
      ...(dice.chance(0.5) && { at: draw.some(sources, 1 + dice.below(3)) }),
      ...((min === 0 || dice.chance(0.6)) && { every: 1 + dice.below(3) }),
      ...(dice.chance(0.6) && { max: min + 1 + dice.below(3) }),
      ...(dice.chance(0.4) && { total: 1 + dice.below(5) }),
      ...(dice.chance(0.3) && { share: dice.pick([0.1, 0.5]) }),
    };
  });
}

/** The level keys that say where pieces go, and the flow that they make. */
export function drawFlow(draw: Draw, board: NaiveLevel['board']): [FlowKeys, NaiveFlow] {
  const { dice, recipe } = draw;
  const squares = drawSquares({ board }, naiveRules({}));
  const cells = squares.flat().filter((square) => !isHole(square));
  const names = cells.map(nameOf);
  const keys: { -readonly [Key in keyof FlowKeys]: FlowKeys[Key] } = {};
  const flowWith = (changes: FlowKeys = {}): NaiveFlow =>
    new NaiveFlow(squares, { ...keys, ...changes }, !draw.has('holesStopFalls'));
  if (cells.length < 2) return [keys, flowWith()];

  for (const key of (['sources', 'exits'] as const).filter((each) => draw.has(each))) {
    const usual = flowWith()[key].filter(() => dice.chance(0.7));
    keys[key] = [...new Set([...usual.map(nameOf), ...draw.some(names, 1 + dice.below(3))])];
  }
  if (draw.has('walls')) {
    const walls = cells
      .filter(() => draw.sometimes('walls', 0.2))
      .map((square) => [square, dice.pick(neighboursOf(squares, square))].map(nameOf).sort().join('-'));
    keys.walls = [...new Set(walls)];
  }
  if (draw.has('portals')) {
    const count = 1 + dice.below(recipe.width);
    const starts = draw.some(names, count);
    const ends = draw.some(
      names.filter((name) => !keys.sources?.includes(name)),
      count,
    );
    for (const [index, end] of ends.entries()) {
      const portals = [...(keys.portals ?? []), `${starts[index]}-${end}`];
      if (flowWith({ portals }).hasNoLoop) keys.portals = portals;
    }
  }
  if (draw.has('belts')) {
    const { row } = dice.pick(cells);
    const straight = cells.filter((square) => square.row === row).map(nameOf);
    const scattered = draw.some(
      names.filter((name) => !straight.includes(name)),
      2 + dice.below(5),
    );
    keys.belts = draw.some([straight, scattered], 1 + dice.below(2)).filter(({ length }) => length > 1);
  }
  const flow = flowWith();
  if (draw.has('spawners') && flow.sources.length > 0) keys.spawners = drawSpawners(draw, flow.sources.map(nameOf));
  return [keys, flow];
}
