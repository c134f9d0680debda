import {
  blockerOf,
  countdownOf,
  everySquare,
  isHole,
  isPlainGem,
  layersOf,
  nameOf,
  pieceText,
  type Square,
  specialOf,
} from './board.js';
import type { NaiveRules } from './rules.js';
import type { World } from './world.js';

/** A piece that has just entered. */
export interface Arrival {
  readonly source: Square;
  readonly square: Square;
}

/** The world's counts as one settling began. */
export interface SettlingStart {
  readonly delivered: number;
  readonly gifts: readonly number[];
}

function kindOf(rules: NaiveRules, text: string): string {
  if (countdownOf({ text }) !== null) return 'countdown';
  return specialOf(rules, { text })?.symbol ?? blockerOf(rules, { text })?.kind.name ?? text;
}

export function runSpawners(world: World, arrivals: readonly Arrival[], start: SettlingStart): void {
  const { rules, chance, movesBegun } = world;
  const cells = everySquare(world.board).filter((square) => !isHole(square));
  for (const [index, spawner] of (world.level.spawners ?? []).entries()) {
    const never = Number.POSITIVE_INFINITY;
    const { piece, at, every = never, min = 0, max = never, total = never, share = 0 } = spawner;
    const gifts = world.gifts[index];
    const gems = (): Square[] =>
      arrivals
        .filter(({ source, square }) => (at?.includes(nameOf(source)) ?? true) && isPlainGem(square))
        .map(({ square }) => square);
    const coat = [layersOf(rules, piece)].find((layers) => layers?.kind.place === 'coat');
    const isOfKind = (square: Square): boolean =>
      coat ? square.coat?.kind === coat.kind : kindOf(rules, square.text) === kindOf(rules, piece);
    const held = (): number => cells.filter(isOfKind).length;
    const justLeft = piece === 'I' ? world.delivered - start.delivered : 0;
    const mayGive = (): boolean =>
      gifts.length < total && held() < max && gifts.length - start.gifts[index] < cells.length;
    const isDue = (): boolean => mayGive() && (held() + justLeft < min || movesBegun - (gifts.at(-1) ?? 0) >= every);
    const becomes = (gem: Square): string =>
      coat ? pieceText({ text: gem.text, coat }) : piece.replace('?', gem.text);
    const give = (gem: Square): void => {
      if (coat) gem.coat = coat;
      else gem.text = becomes(gem);
      gifts.push(movesBegun);
    };
    while (gems().length > 0 && isDue()) give(chance.spawnOn(gems(), becomes));
    for (const gem of share > 0 ? gems() : []) {
      if (mayGive() && chance.shares(gem, becomes(gem))) give(gem);
    }
  }
}
