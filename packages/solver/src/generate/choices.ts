import type { Random } from '../work/random.js';

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.below(items.length)];
}

export function between(random: Random, min: number, max: number): number {
  return min + random.below(max - min + 1);
}

/** Shuffles only as far as it is read, since a search mostly takes the first few of thousands. */
export function* shuffled<Item>(random: Random, items: readonly Item[]): Generator<Item> {
  const rest = items.slice();
  for (let left = rest.length; left > 0; left--) {
    const chosen = random.below(left);
    yield rest[chosen];
    rest[chosen] = rest[left - 1];
  }
}
