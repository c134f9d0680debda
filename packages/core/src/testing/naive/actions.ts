import { everySquare, isEmpty, isHole, isPlainGem, layersOf, type Square } from './board.js';
import type { NaiveAction } from './level.js';
import type { World } from './world.js';

/** A blocker, group or special, where it stood. */
export interface Actor {
  readonly name: string;
  readonly squares: readonly Square[];
}

function place({ rules }: World, square: Square, text: string): void {
  const layers = layersOf(rules, text);
  if (text === 'jelly') square.jelly = 1;
  else if (text === 'paint') square.painted = true;
  else if (layers?.kind.place === 'cover') square.covers = [layers];
  else if (layers?.kind.place === 'coat') square.coat = layers;
  else square.text = text;
}

function put(world: World, actor: Actor, { put: things = [], count = 1, within = Infinity }: NaiveAction): void {
  const isNear = ({ row, column }: Square): boolean =>
    actor.squares.some((own) => Math.abs(own.row - row) <= within && Math.abs(own.column - column) <= within);
  const takesIt = (square: Square): boolean =>
    things[0] === 'jelly' ? square.jelly === 0 : things[0] === 'paint' ? !square.painted : isPlainGem(square);
  let allowed = everySquare(world.board).filter((square) => !isHole(square) && isNear(square) && takesIt(square));
  for (let left = count === 'all' ? Infinity : count; left > 0 && allowed.length > 0; left--) {
    const [square, text] = world.chance.placed(actor.name, allowed, (gem) =>
      things.map((thing) => thing.replace('?', gem.text)),
    );
    place(world, square, text);
    allowed = allowed.filter((other) => other !== square);
  }
}

export function act(world: World, actor: Actor, actions: readonly NaiveAction[] = []): void {
  for (const action of actions) {
    const { leave, fire } = action;
    if (fire) world.waiting.push({ actor, area: fire });
    else if (!leave) put(world, actor, action);
    else
      for (const square of actor.squares.filter(isEmpty))
        place(world, ...world.chance.placed(actor.name, [square], () => leave));
  }
}
