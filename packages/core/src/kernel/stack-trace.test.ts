import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { gameOn } from '../testing/boards.js';

/** The frames of what a plugin's goal throws that lie in the built package. */
function framesInCore() {
  let stack = '';
  const gain = (): number => {
    const { prepareStackTrace, stackTraceLimit } = Error;
    // As Node gives it to users, without the test runner's rewriting.
    Object.assign(Error, { prepareStackTrace: undefined, stackTraceLimit: 50 });
    const error = new Error('a slip in the plugin');
    stack = error.stack as string;
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
    throw error;
  };
  const plugin = { name: 'faulty', goals: { mine: () => ({ label: 'things', target: 1, gain }) } };
  const game = gameOn(['R R B R'], { goals: [{ type: 'mine' }] }, [plugin]);
  expect(() => game.play('c1-d1')).toThrow('a slip in the plugin');
  const frames = [...stack.matchAll(/at (?:\w+\.)?(\w+) \((file:.*\/dist\/(.*)):(\d+):\d+\)/g)];
  return frames.map(([, name, url, file, line]) => ({ name, file, path: fileURLToPath(url), line: Number(line) }));
}

test('a plugin’s error has a stack trace with true names and lines', () => {
  const frames = framesInCore();
  const calls = [
    ['reportCleared', 'mechanics/plugins/stage.js', 'pluginCleared('],
    ['playRound', 'engine/play/round.js', 'playFullRound('],
    ['cascade', 'engine/play/cascade.js', 'playNextRound('],
    ['playMove', 'engine/play/turn.js', 'resolveMove('],
  ];
  for (const [name, file, call] of calls) {
    const frame = frames.find((each) => each.name === name);
    expect(frame?.file).toBe(file);
    expect(readFileSync(frame?.path as string, 'utf8').split('\n')[(frame?.line as number) - 1]).toContain(call);
  }
});
