// What the client itself reads of its arguments. The worker's solver checks the rest.
import { GemfallError } from '@gemfall/core';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function expect(isRight: boolean, expected: string): void {
  if (!isRight) throw new GemfallError('invalid-option', `expected ${expected}`);
}

export function checkedOptions<Options>(options: Options): Options {
  expect(isObject(options), 'an object of options');
  const { signal, onProgress, createWorker } = options as Record<string, unknown>;
  expect((signal ?? null) === null || (isObject(signal) && 'aborted' in signal), 'signal to be an AbortSignal');
  for (const [name, callback] of Object.entries({ onProgress, createWorker }))
    expect((callback ?? null) === null || typeof callback === 'function', `${name} to be a function`);
  return options;
}

export function requireGame(game: unknown): void {
  const isGame = isObject(game) && ('state$' in game ? typeof game.save === 'function' : 'actions' in game);
  expect(isGame, 'a game, or what game.save() returned');
}
