import { expect, it } from 'vitest';
import { describeReasons } from './describe-reasons.js';
import { Names } from './names.js';

it.each([
  [{ type: 'hits', blocker: 'crate', count: 1 }, 'hits a crate'],
  [{ type: 'hits', blocker: 'piggy', count: 2 }, 'hits piggies 2 times'],
  [{ type: 'hits', blocker: 'moss', count: 1 }, 'hits moss'],
  [{ type: 'opens', blocker: 'orderLock', count: 1 }, 'opens 1 layer of order lock'],
  [{ type: 'takes', special: 'key', count: 2 }, 'takes 2 keys'],
  [{ type: 'destroys', blocker: 'box', count: 2, likely: true }, 'probably destroys 2 boxes'],
  [{ type: 'collects', color: 'orange', count: 1 }, 'collects an orange gem'],
] as const)('words %j', (reason, text) => {
  expect(describeReasons([reason])).toBe(text);
});

it("uses a skin's names, and puts facts first", () => {
  const names = new Names({ gems: { red: { name: 'cherry' } }, blockers: { crate: { name: 'ox', plural: 'oxen' } } });
  const reasons = [
    { type: 'collects', color: 'red', count: 3, likely: true },
    { type: 'hits', blocker: 'crate', count: 2 },
    { type: 'hits', blocker: 'constructor', count: 1 },
  ] as const;
  expect(describeReasons(reasons, names)).toBe('hits oxen 2 times, hits a constructor, probably collects 3 cherries');
});
