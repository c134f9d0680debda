import { everySquare, exchange, isEmpty, isFixed, isLoose, type Square, wrapOf } from './board.js';
import { type Arrival, runSpawners, type SettlingStart } from './spawners.js';
import { edgeBetween, isParted } from './things.js';
import type { World } from './world.js';

/** The next piece from a source, or null if it has none. */
function supply(world: World, source: Square, at: Square): string | null {
  const { queues, then } = world.level.refill;
  const { column } = source;
  if (world.flow.sources.find((other) => other.column === column) !== source)
    return then === 'random' ? world.chance.otherGem(at) : null;
  const position = world.supplied[column]++;
  return queues[column][position] ?? (then === 'random' ? world.chance.columnGem(column, position) : null);
}

/** A chute's cells, cut wherever an edge stands between two of them. */
function stretchesOf(world: World, chute: readonly Square[]): Square[][] {
  const stretches = [[chute[0]]];
  for (const [index, square] of chute.slice(1).entries()) {
    if (
      world.edges.length > 0 &&
      world.flow.linesCrossed(chute[index], square).some((line) => edgeBetween(world, ...line))
    )
      stretches.push([]);
    stretches.at(-1)?.push(square);
  }
  return stretches;
}

const everyStretch = (world: World): Square[][] => world.flow.chutes.flatMap((chute) => stretchesOf(world, chute));

/** `start` is null in the opening, when spawners do not act. */
function fallAndRefill(world: World, start: SettlingStart | null): boolean {
  const arrivals: Arrival[] = [];
  let hasFallen = false;
  for (const chute of everyStretch(world)) {
    const [source] = chute;
    const upwards = chute.toReversed();
    for (const [index, square] of upwards.entries()) {
      if (!isEmpty(square)) continue;
      const above = upwards.slice(index).find((other) => !isEmpty(other));
      if (above && isLoose(world.rules, above)) {
        exchange(square, above);
        hasFallen = true;
      } else if (!above && world.flow.sources.includes(source)) {
        square.text = supply(world, source, square) ?? '.';
        if (!isEmpty(square)) arrivals.push({ source, square });
      }
    }
  }
  if (start && arrivals.length > 0) {
    runSpawners(world, arrivals, start);
    world.chance.entered(arrivals.map(({ square }) => square));
  }
  return hasFallen || arrivals.length > 0;
}

function slide(world: World): boolean {
  const { board, flow, rules } = world;
  const stretches = everyStretch(world);
  for (const square of everySquare(board.toReversed()).filter(isEmpty)) {
    const chute = stretches.find((cells) => cells.includes(square)) as Square[];
    const isCutOff = chute.slice(0, chute.indexOf(square)).some((other) => isFixed(rules, other));
    if (!isCutOff && flow.sources.includes(chute[0])) continue;
    const hasWayRound = (from: Square): boolean =>
      [board[from.row][square.column], board[square.row][from.column]].some(
        (corner) => !isParted(world, from, corner) && !isParted(world, corner, square),
      );
    const piece = flow.slidesInto(square).find((other) => isLoose(rules, other) && hasWayRound(other));
    if (!piece) continue;
    exchange(square, piece);
    return true;
  }
  return false;
}

function deliver(world: World): boolean {
  const leaving = world.flow.exits.filter((square) => square.text === 'I' && !wrapOf(square));
  for (const square of leaving) square.text = '.';
  world.delivered += leaving.length;
  return leaving.length > 0;
}

export function settle(world: World, isOpening = false): void {
  const start = isOpening ? null : { delivered: world.delivered, gifts: world.gifts.map(({ length }) => length) };
  while (fallAndRefill(world, start) || (world.rules.diagonalSlide && slide(world)) || deliver(world));
}
