// What the client itself reads of its arguments. The worker's solver checks the rest.
import { anyOf, CALLBACK, requireOptions, requireShape, SIGNAL } from '@gemfall/core/internal';

export function checkedOptions<Options>(options: Options): Options {
  requireOptions(options, { signal: SIGNAL, onProgress: CALLBACK, createWorker: CALLBACK });
  return options;
}

export function requireGame(game: unknown): void {
  const shape = anyOf({ state$: 'object', save: 'function' }, { actions: Array.isArray });
  requireShape(game, shape, 'a game, or what game.save() returned');
}
