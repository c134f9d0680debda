// Where an arrangement's colours come from: the palette, without end, for a deal; or for a shuffle a bag of the
// board's own gems, so that it is a permutation.
import { drawColor, randomBelow, streamWord } from '../chance.js';
import { type int, setWord, word } from '../lanes.js';
import { Work } from '../scratch.js';
import { Setting } from '../tables.js';
import { addTo } from '../words.js';

const DRAW_TRIES: int = 8;

let key: int = 0;
let drawn: int = 0;
let hasBag: boolean = false;

export function beginColors(streamKey: int, fromBag: boolean): void {
  key = streamKey;
  drawn = 0;
  hasBag = fromBag;
}

export function isFromBag(): boolean {
  return hasBag;
}

export function nextWord(): int {
  return streamWord(key, drawn++);
}

export function refillBag(): void {
  for (let color: int = 0; color < 8; color++) setWord(Work.Bag + color, word(Work.FullBag + color));
}

function inBag(color: int, refused: int): int {
  return ((refused >> color) & 1) !== 0 ? 0 : word(Work.Bag + color);
}

function countInBag(refused: int): int {
  let total: int = 0;
  for (let color: int = 0; color < 8; color++) total += inBag(color, refused);
  return total;
}

function takeFromBag(refused: int): int {
  const skipped = countInBag(refused) > 0 ? refused : 0;
  let color: int = -1;
  for (let rest = randomBelow(nextWord(), countInBag(skipped)); rest >= 0; rest -= inBag(color, skipped)) color++;
  addTo(Work.Bag + color, -1);
  return color;
}

export function takeAnyColor(): int {
  return hasBag ? takeFromBag(0) : drawColor(nextWord());
}

/** A colour for a blank cell, if possible not one of the `refused` bits. */
export function takeColor(refused: int): int {
  if (hasBag) return takeFromBag(refused);
  let color: int = 0;
  for (let tries: int = 0; tries < DRAW_TRIES; tries++) {
    color = drawColor(nextWord());
    if (((refused >> color) & 1) === 0) return color;
  }
  // Rare colours still get their turn when only they will do.
  for (let other: int = 0; other < 8; other++) {
    if ((((word(Setting.DealtColors) & ~refused) >> other) & 1) !== 0) return other;
  }
  return color;
}

/** Takes this very colour; false if there is none. */
export function takeExactly(color: int): boolean {
  if (!hasBag) return ((word(Setting.DealtColors) >> color) & 1) !== 0;
  if (word(Work.Bag + color) === 0) return false;
  addTo(Work.Bag + color, -1);
  return true;
}

export function putBack(color: int): void {
  if (hasBag) addTo(Work.Bag + color, 1);
}
