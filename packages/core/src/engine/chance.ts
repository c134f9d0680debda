// Every figure here is part of the rules version: changing one changes how stored seeds play.

import { decide } from './host.js';
import {
  addWords,
  byteAt,
  countReached,
  type int,
  joinHalves,
  type Lanes,
  lookUpBytes,
  multiply,
  multiplyWords,
  nthCell,
  ROWS,
  readWords,
  setWord,
  shiftWords,
  splatWord,
  word,
  wordInAll,
  xor,
} from './lanes.js';
import { countCells } from './planes.js';
import { Question } from './questions.js';
import { Turn } from './scratch.js';
import { Head } from './state.js';
import { Setting, Supply } from './tables.js';

export const enum Chance {
  /** 2^32 divided by the golden ratio: consecutive multiples are far apart. */
  Stride = -0x61c88647,
  /** MurmurHash3's 0x85ebca6b and 0xc2b2ae35, as signed words. */
  FirstMix = -0x7a143595,
  SecondMix = -0x3d4d51cb,
  /** A draw keeps this many bits, so that scaling it by a colour count stays within a word. */
  DrawBits = 24,
  /** Sets the stream of choices apart from those of the columns. */
  ChoiceSalt = 0x2545f491,
}

/** MurmurHash3's finaliser: a bijection on 32 bits in which every input bit reaches every output bit. */
export function scramble(bits: int): int {
  let mixed = multiply(bits ^ (bits >>> 16), Chance.FirstMix);
  mixed = multiply(mixed ^ (mixed >>> 13), Chance.SecondMix);
  return mixed ^ (mixed >>> 16);
}

/** The `index`th word of the stream that `key` names. */
export function streamWord(key: int, index: int): int {
  return scramble((key + multiply(index, Chance.Stride)) | 0);
}

/** A whole number below `limit`, which is at most 4,096. */
export function randomBelow(random: int, limit: int): int {
  return multiply(random >>> 12, limit) >>> 20;
}

/** @inline */
export function drawColor(random: int): int {
  const supply = word(Turn.Supply);
  const draw = random >>> (32 - Chance.DrawBits);
  const evenCount = word(supply + Supply.EvenCount);
  let place = (multiply(draw, evenCount) + word(supply + Supply.EvenBias)) >> Chance.DrawBits;
  while (evenCount === 0 && draw >= word(supply + Supply.Thresholds + place)) place++;
  return byteAt(supply + Supply.Palette, place);
}

/** Takes the next colour of column `x`'s own stream. */
export function drawForColumn(x: int): int {
  const cursorAt = word(Setting.Cursors) + x;
  const cursor = word(cursorAt);
  setWord(cursorAt, cursor + 1);
  return drawColor(streamWord(word(Head.Seed), (cursor << 5) | x));
}

/** Where the streams of the columns from `x` on stand, a word for each. */
export function streamsOf(x: int): Lanes {
  const start = addWords(splatWord(word(Head.Seed)), readWords(Setting.StreamStarts + x));
  return addWords(start, multiplyWords(readWords(word(Setting.Cursors) + x), splatWord(Chance.Stride << 5)));
}

export function advanced(streams: Lanes): Lanes {
  return addWords(streams, splatWord(Chance.Stride << 5));
}

function drawsOf(streams: Lanes): Lanes {
  let mixed = multiplyWords(xor(streams, shiftWords(streams, 16)), splatWord(Chance.FirstMix));
  mixed = multiplyWords(xor(mixed, shiftWords(mixed, 13)), splatWord(Chance.SecondMix));
  return shiftWords(xor(mixed, shiftWords(mixed, 16)), 32 - Chance.DrawBits);
}

/** What `drawForColumn` would give where these streams stand, in the low bits. */
export function colorsOf(lowStreams: Lanes, highStreams: Lanes): Lanes {
  const supply = word(Turn.Supply);
  const lowDraws = drawsOf(lowStreams);
  const highDraws = ROWS === 16 ? drawsOf(highStreams) : lowDraws;
  const count = wordInAll(supply + Supply.EvenCount);
  const bias = wordInAll(supply + Supply.EvenBias);
  let low = shiftWords(addWords(multiplyWords(lowDraws, count), bias), Chance.DrawBits);
  let high = shiftWords(addWords(multiplyWords(highDraws, count), bias), Chance.DrawBits);
  if (word(supply + Supply.EvenCount) === 0) {
    for (let at = supply + Supply.Thresholds; word(at) < 1 << Chance.DrawBits; at++) {
      low = countReached(low, lowDraws, wordInAll(at));
      high = countReached(high, highDraws, wordInAll(at));
    }
  }
  return lookUpBytes(supply + Supply.Palette, joinHalves(low, high));
}

/** The next random word for a mechanic that chooses by chance. */
export function nextChoice(): int {
  const made = word(Head.Choices);
  setWord(Head.Choices, made + 1);
  return streamWord(scramble(word(Head.Seed) ^ Chance.ChoiceSalt), made);
}

/** One of a plane's cells, by chance; -1 if it has none. */
export function drawCell(plane: int): int {
  const cells = countCells(plane);
  return cells === 0 ? -1 : nthCell(plane, randomBelow(nextChoice(), cells));
}

/** The same, where a game's log would list the cell. */
export function chooseCell(plane: int, question: int): int {
  const cell = drawCell(plane);
  return cell < 0 ? cell : decide(question, cell, plane, 0);
}

/** A place in the list at an address, by chance. A list of one needs none. */
export function chooseIndex(list: int, length: int): int {
  return length === 1 ? 0 : decide(Question.Thing, randomBelow(nextChoice(), length), list, 0);
}

/** A colour by the level's weights. */
export function chooseColor(): int {
  const draw = nextChoice() >>> (32 - Chance.DrawBits);
  let color: int = 0;
  while (draw >= word(word(Setting.Thresholds) + color)) color++;
  return decide(Question.Color, color, 0, 0);
}
